import type { Relief } from '../../src/shared/content/regions';
import { elevationAt } from '../../src/shared/grid/cells';
import { distance } from '../../src/shared/grid/hex';
import { CLIFF } from '../../src/shared/grid/steps';
import { CORRIDOR_LEVEL, type Draft, LARGE_ROOM, LOWEST_GROUND, type Room, Tone } from './draft';
import { isThreshold, patchIn, roughRooms, tryChange } from './rooms';

const TRIES = 10;
const RAMPS = 3;
/** A room smaller than this has no space for a ledge and a way up to it. */
const MIN_CELLS = 14;

/** The height of each cell of a room above some base. Two levels apart is a cliff. */
type Heights = (cell: number) => number;

const RELIEFS: Readonly<Record<Relief, (draft: Draft, room: Room) => Heights>> = {
  dais(draft: Draft, room: Room): Heights {
    const isInner = middleOf(draft, room);
    return (cell) => (isInner(cell) ? CLIFF : 0);
  },
  pit(draft: Draft, room: Room): Heights {
    const isInner = middleOf(draft, room);
    return (cell) => (isInner(cell) ? 0 : CLIFF);
  },
  knolls(draft: Draft, room: Room): Heights {
    const rise = patchIn(draft, room, room.cells.length >> 2);
    const knoll = patchIn(draft, room, room.cells.length >> 2);
    return (cell) => (knoll.includes(cell) ? 2 : 0) + (rise.includes(cell) ? 1 : 0);
  },
};

/** Raises a dais or knolls, or sinks a pit. Each has a cliff and ramps, and leaves a level way round it. */
export function raiseGround(draft: Draft): void {
  for (const room of roughRooms(draft)) {
    if (room.cells.length < MIN_CELLS) continue;
    for (let tries = 0; tries < TRIES; tries++) {
      if (tryRelief(draft, room, draft.random.pick(draft.region.reliefs))) break;
    }
  }
}

function tryRelief(draft: Draft, room: Room, relief: Relief): boolean {
  const heightOf = RELIEFS[relief](draft, room);
  // A patch that starts on a threshold is empty, and would leave the room flat.
  const first = heightOf(room.cells[0]);
  if (!room.cells.some((cell) => Math.abs(heightOf(cell) - first) >= CLIFF)) return false;
  const thresholds = room.doorways.map(({ threshold }) => heightOf(threshold));
  const leastBase = Math.max(LOWEST_GROUND, CORRIDOR_LEVEL - 1 - Math.min(...thresholds));
  const greatestBase = CORRIDOR_LEVEL + 1 - Math.max(0, ...thresholds);
  if (leastBase > greatestBase) return false;
  // As near level with the corridors as it can be, since a slope at a doorway only slows the walk.
  const base = Math.max(leastBase, greatestBase - 1);
  return tryChange(draft, room, () => {
    for (const cell of room.cells) {
      const height = heightOf(cell);
      draft.setElevation(cell, base + height);
      // From some angles a ledge hides its own cliff, so its colour must show its height.
      draft.setColour(cell, Tone.floors[Math.min(height, Tone.floors.length - 1)]);
    }
    cutRamps(draft, room);
  });
}

/** Turns a few of a room's cliffs into slopes, by the walls where it can, so that the middle keeps its drop. */
function cutRamps(draft: Draft, room: Room): void {
  const { cells, owners } = draft;
  const cliffs: { foot: number; top: number }[] = [];
  const byWalls: typeof cliffs = [];
  for (const foot of room.cells) {
    const steps = draft.stepsFrom(foot);
    const slopeTop = elevationAt(cells, foot) + 1;
    let top = foot;
    let isByWall = false;
    for (let direction = 0; direction < 6; direction++) {
      const next = foot + steps[direction];
      if (owners[next] !== room.id) isByWall = true;
      else if (elevationAt(cells, next) > slopeTop) top = next;
    }
    if (top !== foot && !isThreshold(room, foot)) (isByWall ? byWalls : cliffs).push({ foot, top });
  }
  const sites = draft.random.shuffled(byWalls.length >= RAMPS ? byWalls : [...byWalls, ...cliffs]);
  for (const { foot, top } of sites.slice(0, RAMPS)) {
    const step = elevationAt(cells, foot) + 1;
    draft.setElevation(foot, step);
    if (elevationAt(cells, top) > step + 1) draft.setElevation(top, step + 1);
  }
}

function middleOf({ cells }: Draft, room: Room): (cell: number) => boolean {
  const { centre } = room;
  const radius = room.cells.length >= LARGE_ROOM ? 2 : 1;
  return (cell) => distance(cells, centre, cell) <= radius;
}
