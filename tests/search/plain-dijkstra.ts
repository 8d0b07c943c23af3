import {
  clutterAt,
  elevationAt,
  hasRoad,
  isWalkable,
  isWalled,
  terrainAt,
} from '../../src/shared/grid/cells';
import { cellAt, coordinatesOf } from '../../src/shared/grid/grid';
import { DIRECTIONS, neighbour } from '../../src/shared/grid/hex';

// The movement rule and Dijkstra's algorithm, written again for clarity and sharing nothing with workers/.

function hexSteps(cells, from, { speed = 24, surcharge }) {
  return DIRECTIONS.flatMap((direction) => {
    const to = neighbour(cells, from, direction);
    if (!isWalkable(cells, to)) return [];
    const rise = Math.abs(elevationAt(cells, from) - elevationAt(cells, to));
    const road = hasRoad(cells, from, direction);
    if (rise > 1 || (!road && isWalled(cells, from) !== isWalled(cells, to))) return [];
    let price = road ? 1 : 5 + 5 * rise + clutterAt(cells, to);
    if (surcharge?.cells.includes(from)) price = Math.min(price + surcharge.extra, surcharge.cap);
    return price > speed ? [] : [{ to, price }];
  });
}

const isOnWater = (cells, cell) => cells.shape === 'square' && terrainAt(cells, cell).ground === 'water';

function squareSteps(cells, from, { diagonals = true }) {
  const [column, row] = coordinatesOf(cells, from);
  const canEnter = isOnWater(cells, from) ? isOnWater : isWalkable;
  const isOpen = (x, y) => canEnter(cells, cellAt(cells, column + x, row + y));
  return [-1, 0, 1].flatMap((x) =>
    [-1, 0, 1]
      .filter((y) => (x || y) && (diagonals || !(x && y)) && isOpen(x, y) && isOpen(x, 0) && isOpen(0, y))
      .map((y) => ({ to: cellAt(cells, column + x, row + y), price: x && y ? 577 : 408 })),
  );
}

function stepsFrom(cells, from, options) {
  if (!isWalkable(cells, from) && !isOnWater(cells, from)) return [];
  const steps = (cells.shape === 'hex' ? hexSteps : squareSteps)(cells, from, options);
  return steps.filter(({ to }) => !options.occupied?.includes(to));
}

function pay(cells, cost, price, { speed = 24 }) {
  if (cells.shape === 'square' || speed === Infinity) return cost + price;
  const turnEnd = (Math.floor(cost / speed) + 1) * speed;
  return (cost + price <= turnEnd ? cost : turnEnd) + price;
}

/** The least cost of every cell that can be reached, or with `countSteps` the fewest steps. */
export function plainCosts(cells, start, options = {}, countSteps = false) {
  const settled = new Map();
  const open = new Map([[start, countSteps ? 0 : (options.spent ?? 0)]]);
  while (open.size > 0) {
    const [cell, cost] = [...open].reduce((best, entry) => (entry[1] < best[1] ? entry : best));
    open.delete(cell);
    settled.set(cell, cost);
    for (const { to, price } of stepsFrom(cells, cell, options)) {
      const offer = countSteps ? cost + 1 : pay(cells, cost, price, options);
      if (!settled.has(to) && offer < (open.get(to) ?? Infinity)) open.set(to, offer);
    }
  }
  return settled;
}

/** Null for a step that the rule forbids. */
export function costAfterStep(cells, from, to, cost, options = {}) {
  const step = stepsFrom(cells, from, options).find((candidate) => candidate.to === to);
  return step ? pay(cells, cost, step.price, options) : null;
}

/** The cost at each cell of a path. Throws at a step that the rule forbids. */
export function costsAlong(cells, path, options = {}) {
  const costs = [options.spent ?? 0];
  for (let index = 1; index < path.length; index++) {
    costs.push(costAfterStep(cells, path[index - 1], path[index], costs.at(-1), options));
    if (costs.at(-1) === null)
      throw new Error(`No step leads from cell ${path[index - 1]} to cell ${path[index]}.`);
  }
  return costs;
}
