import { elevationAt, LAYERS, readLayer, terrainAt } from '../../src/shared/grid/cells';
import { edgeAt } from '../../src/shared/grid/edges';
import { DIRECTIONS, distance } from '../../src/shared/grid/hex';
import { CLIFF } from '../../src/shared/grid/steps';
import { type Draft, LOWEST_GROUND, type Room, Tone } from './draft';
import { isThreshold, spread, tryChange } from './rooms';

const HOLLOWS_A_HALL = 3;
const HOLLOW_CELLS = 5;
/** A hollow starts at least this far from any brink that the hall already has. */
const GAP = 3;

/** Breaks up the level ground of halls, so that a guard there is seldom far from a fall. */
export function sinkHollows(draft: Draft): void {
  for (const room of draft.rooms.filter(({ purpose }) => purpose === 'hall'))
    for (let count = 0; count < HOLLOWS_A_HALL; count++) sinkHollow(draft, room);
}

function sinkHollow(draft: Draft, room: Room): void {
  const { cells, owners, random } = draft;
  // The only roads so far are the gates of parapets, which must stay passable.
  const isSite = (cell: number): boolean =>
    owners[cell] === room.id &&
    terrainAt(cells, cell).isBareFloor &&
    !isThreshold(room, cell) &&
    !readLayer(cells, cell, LAYERS.roads);
  const sites = room.cells.filter(isSite);
  const brinks = sites.filter((cell) =>
    DIRECTIONS.some((direction) => ['drop', 'pit'].includes(edgeAt(cells, cell, direction))),
  );
  const gapOf = (cell: number): number =>
    brinks.reduce((least, brink) => Math.min(least, distance(cells, cell, brink)), GAP);
  const [start] = random.shuffled(
    sites.filter((cell) => gapOf(cell) >= GAP && elevationAt(cells, cell) - CLIFF >= LOWEST_GROUND),
  );
  if (start === undefined) return;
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
}
