import type { Relief } from '../../src/shared/content/regions';
import { elevationAt, LAYERS, setRoad, writeLayer } from '../../src/shared/grid/cells';
import { cellsWithin, DIRECTIONS, type Direction, distance } from '../../src/shared/grid/hex';
import { CLIFF } from '../../src/shared/grid/steps';
import { CORRIDOR_LEVEL, type Draft, LARGE_ROOM, type Room, Tone } from './draft';
import { isSpare, patchIn, roughRooms, tryChange } from './rooms';

const TRIES = 10;
/** A room smaller than this has no space for a ledge and a way up to it. */
const MIN_CELLS = 14;
/** A terrace has a ramp for each so many of its cells, up to a limit. */
const RAMPS = { cellsForEach: 4, most: 3 };
/** A hall has up to `count` hollows of `cells` cells, which each start `gap` cells from any other rise or fall. */
const HOLLOWS = { count: 3, cells: 4, gap: 3 };

/** A patch of a room that lies a cliff above or below the rest. */
interface Terrace {
  readonly patch: readonly number[];
  readonly rise: number;
}

const RELIEFS: Readonly<Record<Relief, (draft: Draft, room: Room) => Terrace>> = {
  dais: (draft, room) => ({ patch: middleOf(draft, room), rise: CLIFF }),
  pit: (draft, room) => ({ patch: middleOf(draft, room), rise: -CLIFF }),
  knolls: (draft, room) => ({ patch: patchIn(draft, room, room.cells.length >> 2), rise: CLIFF }),
};

/** Raises a dais or a knoll in each room, or sinks a pit. By chance, high ground has a parapet. */
export function raiseGround(draft: Draft): void {
  const { random, region } = draft;
  for (const room of roughRooms(draft)) {
    if (room.cells.length < MIN_CELLS) continue;
    for (let tries = 0; tries < TRIES; tries++) {
      const terrace = RELIEFS[random.pick(region.reliefs)](draft, room);
      if (tryTerrace(draft, room, terrace, terrace.rise > 0 && random.chance(region.chances.parapet))) break;
    }
  }
}

/** Breaks up the level ground of halls, so that a guard there is seldom far from a fall. */
export function sinkHollows(draft: Draft): void {
  const { cells, random } = draft;
  for (const room of draft.rooms.filter(({ purpose }) => purpose === 'hall')) {
    for (let count = 0; count < HOLLOWS.count; count++) {
      const uneven = room.cells.filter((cell) => elevationAt(cells, cell) !== CORRIDOR_LEVEL);
      const starts = room.cells.filter(
        (cell) =>
          isSpare(draft, room, cell) && uneven.every((other) => distance(cells, cell, other) >= HOLLOWS.gap),
      );
      if (starts.length === 0) break;
      const patch = patchIn(draft, room, HOLLOWS.cells, random.pick(starts));
      tryTerrace(draft, room, { patch, rise: -CLIFF }, false);
    }
  }
}

function tryTerrace(draft: Draft, room: Room, { patch, rise }: Terrace, hasParapet: boolean): boolean {
  // From some angles a ledge hides its own cliff, so its colour must show its height.
  const tone = hasParapet ? Tone.accents[0] : Tone.floors[1 + Math.sign(rise)];
  return tryChange(draft, room, () => {
    for (const cell of patch) {
      draft.setElevation(cell, CORRIDOR_LEVEL + rise);
      draft.setColour(cell, tone);
      if (hasParapet) writeLayer(draft.cells, cell, LAYERS.walled, 1);
    }
    const edges: [number, Direction][] = [];
    for (const cell of patch) {
      for (const direction of DIRECTIONS)
        if (isSpare(draft, room, draft.beside(cell, direction))) edges.push([cell, direction]);
    }
    const ramps = Math.min(RAMPS.most, Math.ceil(patch.length / RAMPS.cellsForEach));
    for (const [cell, direction] of draft.random.shuffled(edges).slice(0, ramps)) {
      draft.setElevation(draft.beside(cell, direction), CORRIDOR_LEVEL + Math.sign(rise));
      // A road makes a gate in a parapet.
      if (hasParapet) setRoad(draft.cells, cell, direction, true);
    }
  });
}

function middleOf(draft: Draft, room: Room): number[] {
  const radius = room.cells.length >= LARGE_ROOM ? 2 : 1;
  return cellsWithin(draft.cells, room.centre, radius).filter((cell) => isSpare(draft, room, cell));
}
