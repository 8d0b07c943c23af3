import type { HeroName } from '../../src/shared/content/heroes';
import { regionAt } from '../../src/shared/content/regions';
import type { Command } from '../../src/shared/protocol/commands';
import type { Update } from '../../src/shared/protocol/view';
import { generateFloor } from '../dungeon/generate';
import { Run } from '../run';
import { lineThroughRoom } from './par';
import { sendAll } from './start';

/** The first shut room of a floor, and who fights in it. */
interface Stage {
  readonly seed: string;
  readonly depth: number;
  readonly hero: HeroName;
}

/** Each was picked for the falls and chain kills in the solver's line. */
export const STAGES: readonly Stage[] = [
  { seed: 'title 19', depth: 3, hero: 'delver' },
  { seed: 'title 35', depth: 5, hero: 'corsair' },
  { seed: 'title 21', depth: 8, hero: 'wrestler' },
  { seed: 'title 32', depth: 2, hero: 'delver' },
];

/** A whole view of the room as its doors shut, and then what each command of the solver's line does. */
export function stageFight({ seed, depth, hero }: Stage): Update[] {
  const run = Run.start({
    seed,
    hero,
    level: { ...generateFloor({ seed, depth }), region: regionAt(depth) },
  });
  // If there were no room, Explore would at last be refused, which throws.
  while (!run.world.floor.fight) sendAll(run, [stepToRoom(run)]);
  const opening = { patch: run.wholeView(), cues: [] };
  return [opening, ...sendAll(run, lineThroughRoom(run.world)?.flat() ?? [])];
}

function stepToRoom(run: Run): Command {
  return run.queries.view.status.choices.find(({ kind }) => kind === 'room')?.command ?? { type: 'explore' };
}
