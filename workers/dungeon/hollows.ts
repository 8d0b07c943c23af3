import { elevationAt, LAYERS, readLayer, terrainAt } from '../../src/shared/grid/cells';
import { edgeAt } from '../../src/shared/grid/edges';
import { type Direction, distance } from '../../src/shared/grid/hex';
import { CLIFF } from '../../src/shared/grid/steps';
import { type Draft, LOWEST_GROUND, Owner, type Room, Tone } from './draft';
import { isThreshold, spread, tryChange } from './rooms';

const HOLLOWS_A_HALL = 3;
const HOLLOW_CELLS = 5;
/** A hollow starts at least this far from any brink that the hall already has. */
const GAP = 3;

/** Breaks up the level ground of halls, so that a guard there is seldom far from a fall. */
export function sinkHollows(draft: Draft): void {
  for (const room of draft.rooms.filter(({ purpose }) => purpose === 'hall'))
    for (let count = 0; count < HOLLOWS_A_HALL; count++) if (!sinkHollow(draft, room)) break;
}

/** Returns false if the room has no site left. */
function sinkHollow(draft: Draft, room: Room): boolean {
  const { cells, owners, random } = draft;
  // The only roads so far are the gates of parapets, which must stay passable.
  const isSite = (cell: number): boolean =>
    owners[cell] === room.id &&
    terrainAt(cells, cell).isBareFloor &&
    !isThreshold(room, cell) &&
    !readLayer(cells, cell, LAYERS.roads);
  const sites = room.cells.filter(isSite);
  let starts = sites.filter((cell) => elevationAt(cells, cell) - CLIFF >= LOWEST_GROUND);
  for (const cell of sites) {
    if (starts.length === 0) break;
    if (isBrink(draft, cell)) starts = starts.filter((other) => distance(cells, cell, other) >= GAP);
  }
  if (starts.length === 0) return false;
  const [start] = random.shuffled(starts);
  const level = elevationAt(cells, start);
  const hollow = spread(
    draft,
    start,
    HOLLOW_CELLS,
    (cell) => isSite(cell) && elevationAt(cells, cell) === level,
  );
  tryChange(draft, room, () => {
    for (const cell of hollow) {
      // The last cell is the step by which one walks out.
      draft.setElevation(cell, level - (cell === hollow.at(-1) ? 1 : CLIFF));
      draft.setColour(cell, Tone.earth[0]);
    }
  });
  return true;
}

function isBrink(draft: Draft, cell: number): boolean {
  const { cells } = draft;
  const steps = draft.stepsFrom(cell);
  const foot = elevationAt(cells, cell) - CLIFF;
  for (let direction = 0 as Direction; direction < 6; direction++) {
    const next = cell + steps[direction];
    // Pools still lie at elevation 0, so every brink leads to ground that has been dug, and is lower.
    if (draft.owners[next] === Owner.rock || elevationAt(cells, next) > Math.max(0, foot)) continue;
    const edge = edgeAt(cells, cell, direction);
    if (edge === 'drop' || edge === 'pit') return true;
  }
  return false;
}
