import { UNKNOWN_WORD } from '../../src/shared/grid/cells';
import { SHUT_ROOM } from '../../src/shared/grid/level';
import { Terrain } from '../../src/shared/grid/terrain-table';
import type { Step } from '../../src/shared/protocol/recording';
import { Refusal } from '../../src/shared/refusal';
import { treasureOf } from '../content/terrain/stocks';
import { boundsOf } from '../game/rules/dungeon/room-shape';
import type { Run } from '../run';
import type { Document } from './file';
import { checkLength, unpackText } from './link-text';
import { readRun, runDocument } from './run-file';

// A fight is a run file of one shut room, so it needs no schema or migrations of its own.

/** The run, which must be in a fight, without whatever lies outside the room's walls or cannot bear on the fight. */
export function fightDocument(run: Run): Document {
  const { ground, floor } = run.world;
  const room = floor.fight?.cells ?? [];
  const isInside = ({ cell }: { cell: number }): boolean => room.includes(cell);
  const { run: savedRun, floor: savedFloor, ...state } = run.snapshot();
  state.ground.fill(Terrain.wall);
  state.memory.fill(UNKNOWN_WORD);
  for (const cell of [...room, ...boundsOf(ground.cells, room)])
    state.memory[cell] = ground.cells.words[cell];
  const { kills: _kills, merits: _merits, ...kept } = savedRun as Document;
  const { omens: _omens, placesEntered: _places, ...ofFloor } = savedFloor as Document;
  return runDocument({
    ...state,
    // The room's stocks are drawn already, and a seed can be long.
    run: { ...kept, seed: 'fight' },
    floor: {
      ...ofFloor,
      stocks: treasureOf(floor).stocks.filter(isInside),
      ambushers: floor.ambushers.filter(isInside),
    },
    frozen: [],
    waiting: [],
  });
}

/** The fight at a place on a run's card. Throws a Refusal until the room is cleared or the run has ended in it. */
export function fightIn(steps: readonly Step[], place: number): { fight: object; hasEnded: boolean } {
  let fight: object | undefined;
  let cleared = 0;
  let hasEnded = false;
  for (const step of steps) {
    if (cleared === place) fight = step.fight ?? fight;
    cleared = step.patch.card?.length ?? cleared;
    hasEnded ||= Boolean(step.patch.status?.ending);
  }
  if (!fight) throw new Refusal(`That run’s recording has no room ${place + 1}.`);
  if (cleared === place && !hasEnded) throw new Refusal('That room is not over yet.');
  return { fight, hasEnded };
}

/** Throws a Refusal for anything but a fight that is still to be won. */
export async function readFightLink(text: string): Promise<Run> {
  checkLength(text, 'fight');
  const run = readRun(await unpackText(text, 'fight'));
  const { floor, monsters, frozen } = run.world;
  const { ending, merits } = run.state;
  if (!floor.fight || ending || frozen.length + merits.rooms.length > 0)
    throw new Refusal('It holds a run, and not one room’s fight.');
  if (Math.max(floor.fight.cells.length, monsters.all.length) > SHUT_ROOM.mostCells)
    throw new Refusal(`Its room has more than the limit of ${SHUT_ROOM.mostCells} cells or monsters.`);
  return run;
}
