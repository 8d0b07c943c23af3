import { constants } from 'node:os';
import { gzipSync } from 'node:zlib';
import type { Step } from '../src/shared/protocol/recording';
import { attempt, Refusal } from '../src/shared/refusal';
import { MEBIBYTE } from '../workers/formats/bytes';
import { jsonOf } from '../workers/formats/json';
import { type Recording, recordingDocument } from '../workers/formats/recording';
import { runDocument } from '../workers/formats/run-file';
import type { Snapshot } from '../workers/game/saving/snapshot';
import { Run } from '../workers/run';
import { fail } from './command';
import { checkWritable, replaceFile } from './output-file';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** The steps that one `play` may add. That is many whole runs, and leaves room in a file for the largest map. */
const MAX_NEW_TEXT = 64 * MEBIBYTE;

/** The file of `--save`, and the steps that will go in it. */
export class SavedRun {
  readonly #name: string;
  readonly #run: Run;
  readonly #recording: Recording;
  readonly #start: Snapshot;
  readonly #newSteps: Step[] = [];
  #newText = 0;

  constructor(name: string, run: Run, recording: Recording) {
    checkWritable('--save', name);
    this.#name = name;
    this.#run = run;
    this.#recording = recording;
    this.#start = run.snapshot();
  }

  add(step: Step): void {
    this.#newSteps.push(step);
    this.#newText += JSON.stringify(step).length;
  }

  /** Throws a Refusal once the recording is full, while it can still be saved. */
  checkRoom(): void {
    if (this.#newText > MAX_NEW_TEXT)
      throw new Refusal(
        `Play has stopped at the limit of ${MAX_NEW_TEXT / MEBIBYTE} MiB of new steps for --save.`,
      );
  }

  /** Saves when `play` returns or throws, or when a signal or a closed pipe ends the process first. */
  async saveAfter(play: () => Promise<void>): Promise<void> {
    const saveAtExit = (): void => {
      const saved = attempt(() => this.#save());
      if (!saved.ok) fail(saved.reason);
    };
    const exit = (signal: (typeof SIGNALS)[number]): void => process.exit(128 + constants.signals[signal]);
    process.on('exit', saveAtExit);
    for (const signal of SIGNALS) process.on(signal, exit);
    try {
      await play();
    } finally {
      process.off('exit', saveAtExit);
      // The signals are still caught here, so that none can end the process during the write.
      this.#save();
      for (const signal of SIGNALS) process.off(signal, exit);
    }
  }

  #save(): void {
    const steps = [...this.#recording.steps, ...this.#newSteps];
    let run = this.#run;
    // An error in the rules has left a command half done, so the commands before it are played again.
    if (run.hash() !== steps.at(-1)?.hash) {
      run = Run.restore(this.#start);
      for (const { command } of this.#newSteps) run.send(command);
    }
    const document = runDocument(run.snapshot(), recordingDocument({ ...this.#recording, steps }));
    replaceFile('--save', this.#name, gzipSync(jsonOf(document)));
  }
}
