import type { Level } from '../../src/shared/grid/level';
import type { Command } from '../../src/shared/protocol/commands';
import type { Start } from '../../src/shared/protocol/puzzle';
import type { Update } from '../../src/shared/protocol/view';
import { Refusal, unwrapped } from '../../src/shared/refusal';
import { Run } from '../run';

/** Throws a Refusal for a map that is not a puzzle, or cannot be played. Nothing in a puzzle is drawn by chance. */
export function startPuzzle(level: Level): Run {
  if (!level.goal) throw new Refusal('This map has no goal, so it is not a puzzle.');
  return Run.start({ seed: 'puzzle', level });
}

export function runFrom(start: Start): Run {
  return 'level' in start ? startPuzzle(start.level) : Run.restore(start.snapshot);
}

/** Sends commands that were accepted before, and throws a Refusal if one is not now. */
export function sendAll(run: Run, commands: readonly Command[]): Update[] {
  return commands.map((command) => unwrapped(run.send(command)));
}
