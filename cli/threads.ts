import { once } from 'node:events';
import { Readable } from 'node:stream';
import { parentPort, Worker } from 'node:worker_threads';

/** Tasks handed out ahead of the one awaited, for each thread: enough that one slow task leaves no thread idle. */
const LOOKAHEAD = 16;

/** Has up to `count` threads of a script answer the tasks, and yields the answers in the order of the tasks. */
export async function* answersFromThreads<Answer>(
  script: URL,
  count: number,
  tasks: Iterable<unknown>,
): AsyncGenerator<Answer> {
  const threads = Array.from({ length: count }, () => new Worker(script));
  const idle = [...threads];
  const ask = async (task: unknown): Promise<Answer> => {
    const thread = idle.pop() as Worker;
    thread.postMessage(task);
    const [answer] = await once(thread, 'message');
    idle.push(thread);
    return answer;
  };
  const pace = { concurrency: count, highWaterMark: count * LOOKAHEAD };
  try {
    yield* Readable.from(tasks).map(ask, pace);
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}

/** What the script calls when it finds itself in such a thread. */
export function answerTasks<Task>(answer: (task: Task) => Promise<unknown>): void {
  parentPort?.on('message', async (task: Task) => parentPort?.postMessage(await answer(task)));
}
