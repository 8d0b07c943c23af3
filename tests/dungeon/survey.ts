// Measures a floor from its cell words alone, with geometry and a movement rule of its own, so that a fault
// shared by the generator and the game cannot hide.

const STEPS = [
  [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
  ],
  [
    [1, -1],
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 0],
    [0, -1],
  ],
];
const [ROCK, WALL, FLOOR] = [0, 1, 2];
const [DOOR, STAIRS_UP, STAIRS_DOWN] = [2, 3, 4].map((feature) => FLOOR | (feature << 4));
const terrainOf = (word) => word & 2047;
const groundOf = (word) => word & 15;
const heightOf = (word) => (word >> 11) & 15;
const [SHOAL, BLOCKING_FEATURES] = [6, [1, 8, 9, 10]];
const isWalkable = (word) =>
  [FLOOR, SHOAL].includes(groundOf(word)) && !BLOCKING_FEATURES.includes((word >> 4) & 15);
const isAcrossParapet = (from, to) => ((from ^ to) >> 27) & 1;

function neighbours({ columns, rows }, cell) {
  const [column, row] = [cell % columns, Math.floor(cell / columns)];
  return STEPS[row % 2].map(([east, south]) => {
    const isInside = column + east >= 0 && column + east < columns && row + south >= 0 && row + south < rows;
    return isInside ? cell + south * columns + east : -1;
  });
}

function canStep(from, to, direction) {
  if (!isWalkable(from) || !isWalkable(to) || Math.abs(heightOf(from) - heightOf(to)) > 1) return false;
  return Boolean((from >> (21 + direction)) & 1) || !isAcrossParapet(from, to);
}

export function countTerrain({ words }, terrain) {
  return words.reduce((count, word) => count + Number(terrainOf(word) === terrain), 0);
}

export function countWalkable({ words }) {
  return words.reduce((count, word) => count + Number(isWalkable(word)), 0);
}

/** The steps from `start` to each cell that can be walked to. */
export function walkFrom(cells, start, avoided = []) {
  const steps = new Map([[start, 0]]);
  for (const [cell, count] of steps) {
    neighbours(cells, cell).forEach((next, direction) => {
      if (
        next >= 0 &&
        !steps.has(next) &&
        !avoided.includes(next) &&
        canStep(cells.words[cell], cells.words[next], direction)
      ) {
        steps.set(next, count + 1);
      }
    });
  }
  return steps;
}

/** The cells, in order, that are not parted from `start` by a wall or a door. */
export function areaAround(cells, start) {
  const area = new Set([start]);
  const isOpen = (word) => groundOf(word) > WALL && terrainOf(word) !== DOOR;
  for (const cell of area)
    for (const next of neighbours(cells, cell)) if (isOpen(cells.words[next])) area.add(next);
  return [...area].sort((a, b) => a - b);
}

/** Whether there is a fall from one of these cells on to other ground. */
export function hasCliff(cells, among) {
  const isCliff = (top, foot) => isWalkable(top) && isWalkable(foot) && heightOf(top) - heightOf(foot) > 1;
  return among.some((cell) =>
    neighbours(cells, cell).some((next) => isCliff(cells.words[cell], cells.words[next])),
  );
}

export function exitsOf(floor, place) {
  return floor.corridors.filter(({ rooms }) => rooms.includes(place)).length;
}

/** A connected graph has a loop once it has as many edges as nodes. */
export function hasLoop(floor) {
  return floor.corridors.length >= floor.rooms.length;
}

/** All that is wrong with a floor, of the things that hold whatever the parameters. */
export function faultsOf(floor) {
  const { cells, units, stairsUp, stairsDown } = floor;
  const faults = [];
  if (walkFrom(cells, stairsUp).size !== countWalkable(cells)) faults.push('cells cut off from the stairs');
  if (terrainOf(cells.words[stairsUp]) !== STAIRS_UP || countTerrain(cells, STAIRS_UP) !== 1)
    faults.push('stairs up');
  if (terrainOf(cells.words[stairsDown]) !== STAIRS_DOWN || countTerrain(cells, STAIRS_DOWN) !== 1)
    faults.push('stairs down');

  cells.words.forEach((word, cell) => {
    if (heightOf(word) > 9) faults.push(`elevation past 9 at ${cell}`);
    if (groundOf(word) <= WALL) return;
    neighbours(cells, cell).forEach((next, direction) => {
      const other = cells.words[next] ?? 0;
      if (groundOf(other) === ROCK) faults.push(`no wall beside ${cell}`);
      const isRoad = (word >> (21 + direction)) & 1;
      const isMatched = (other >> (21 + ((direction + 3) % 6))) & 1;
      if (isRoad && !(isMatched && canStep(word, other, direction)))
        faults.push(`road to nowhere at ${cell}`);
    });
  });

  for (const { cells: dug, rooms } of floor.corridors) {
    const touches = (mouth, place) =>
      neighbours(cells, mouth).some((next) => floor.rooms[place].cells.includes(next));
    if (!touches(dug[0], rooms[0]) || !touches(dug.at(-1), rooms[1]))
      faults.push(`corridor adrift at ${dug[0]}`);
  }
  const occupied = [stairsUp, ...units.map(({ cell }) => cell)];
  if (new Set(occupied).size < occupied.length) faults.push('units share a cell');
  if (!occupied.every((cell) => isWalkable(cells.words[cell]))) faults.push('a unit on blocking terrain');
  return faults;
}
