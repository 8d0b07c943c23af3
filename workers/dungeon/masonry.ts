import { elevationAt, isWalkable, LAYERS, setRoad, terrainAt, writeLayer } from '../../src/shared/grid/cells';
import { DIRECTIONS, type Direction, neighbour } from '../../src/shared/grid/hex';
import { CLIFF } from '../../src/shared/grid/steps';
import { type Draft, LARGE_ROOM, type Room, Tone } from './draft';
import { isThreshold, plainRooms, spread, tryChange } from './rooms';

const TRIES = 3;
const MIN_CELLS = 30;
const MIN_ENCLOSURE = 5;
const GATES = 2;
const PILLAR_PATTERNS: readonly (readonly Direction[])[] = [[0, 2, 3, 5], [0, 2, 4], [1, 3, 5], DIRECTIONS];

/** Stands pillars in rooms, as cover and as something to shove foes against, and walls in strongpoints. */
export function addMasonry(draft: Draft): void {
  const { random, region } = draft;
  for (const room of plainRooms(draft)) {
    if (room.cells.length < MIN_CELLS) continue;
    if (room.purpose === 'hall' || random.chance(region.chances.pillars)) addPillars(draft, room);
    if (!random.chance(region.chances.parapet)) continue;
    for (let tries = 0; tries < TRIES; tries++) if (tryEnclosure(draft, room)) break;
  }
}

/** Pillars stand at the corners of a hexagon round the middle: all six in a hall, as cover, and three or more elsewhere. */
function addPillars(draft: Draft, room: Room): void {
  const { cells, random } = draft;
  const radius = room.cells.length >= LARGE_ROOM ? 3 : 2;
  const corners = room.purpose === 'hall' ? DIRECTIONS : random.pick(PILLAR_PATTERNS);
  const sites = corners
    .map((direction) => neighbour(cells, room.centre, direction, radius))
    .filter((cell) => draft.owners[cell] === room.id && isWalkable(cells, cell) && !isThreshold(room, cell));
  tryChange(draft, room, () => {
    for (const cell of sites) draft.setTerrain(cell, 'pillar');
  });
}

/** Puts a parapet round a level patch of floor, high by preference, with roads for gates. */
function tryEnclosure(draft: Draft, room: Room): boolean {
  const { cells, owners, random } = draft;
  const [one, other] = [random.pick(room.cells), random.pick(room.cells)];
  const start = elevationAt(cells, one) > elevationAt(cells, other) ? one : other;
  const level = elevationAt(cells, start);
  const isFloor = (cell: number): boolean => owners[cell] === room.id && terrainAt(cells, cell).isBareFloor;
  const inside = spread(
    draft,
    start,
    random.between(MIN_ENCLOSURE, 2 * MIN_ENCLOSURE),
    (cell) => isFloor(cell) && elevationAt(cells, cell) === level && !isThreshold(room, cell),
  );
  if (inside.length < MIN_ENCLOSURE) return false;

  const gates: [number, Direction][] = [];
  for (const cell of inside) {
    for (let direction = 0 as Direction; direction < 6; direction++) {
      const next = draft.beside(cell, direction);
      const isLevel = Math.abs(elevationAt(cells, next) - level) < CLIFF;
      if (isFloor(next) && isLevel && !inside.includes(next)) gates.push([cell, direction]);
    }
  }
  return tryChange(draft, room, () => {
    for (const cell of inside) {
      writeLayer(cells, cell, LAYERS.walled, 1);
      draft.setColour(cell, Tone.accents[0]);
    }
    for (const [cell, direction] of random.shuffled(gates).slice(0, GATES))
      setRoad(cells, cell, direction, true);
  });
}
