#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';
import { version } from '../package.json';
import { Refusal } from '../src/shared/refusal';
import { bot, playBotRun } from './bot';
import { fail, print } from './command';
import { dungeon } from './dungeon';
import { path } from './path';
import { play } from './play';
import { puzzle } from './puzzle';
import { serve } from './serve';
import { solve } from './solve';
import { answerTasks } from './threads';
import { verify } from './verify';

/** In the order that help lists them. */
const COMMANDS = new Map(Object.entries({ serve, dungeon, path, play, puzzle, solve, bot, verify }));

function overview(): string {
  const lines = [...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`);
  return `hexdelve COMMAND [options]\n\n${lines.join('\n')}\n\nhexdelve COMMAND --help lists its options.`;
}

async function main(args: string[]): Promise<void> {
  if (args[0] === 'help') return main([...args.slice(1), '--help']);
  const asksHelp = args.includes('--help') || args.includes('-h');
  const named = args.length > 0 && !args[0].startsWith('-');
  if (args[0] === '--version') return print(version);
  if (asksHelp && !named) return print(overview());

  const command = COMMANDS.get(named ? args[0] : 'serve');
  if (!command)
    throw new Refusal(`Unknown command "${args[0]}". The commands are ${[...COMMANDS.keys()].join(', ')}.`);
  return asksHelp ? print(command.help) : command.run(args.slice(named ? 1 : 0), new URL(import.meta.url));
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A pipe that its reader has closed, as `head` does, is not an error.
  if (error.code !== 'EPIPE') fail(`Cannot write the results: ${error.message}.`);
  process.exit();
});

try {
  if (isMainThread) await main(process.argv.slice(2));
  else answerTasks(playBotRun);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  fail(error.message);
}
