import { createCells, isWalkable, LAYERS, setRoad, writeLayer } from '../../src/shared/grid/cells';
import { DIRECTIONS, neighbour } from '../../src/shared/grid/hex';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { widened } from '../../workers/formats/migrations/from-version-2';
import { StepTable } from '../../workers/map/step-table';
import { Random } from '../../workers/random';
import { Search } from '../../workers/search/search';
import { importRelease } from './release';

const SEED = process.env.BENCH_SEED ?? 'bench';

/** It comes from the generator of 0.2.0, so that a change to the generator does not change the work that is timed. */
export async function dungeon(side) {
  const { generateFloor } = await importRelease({ generateFloor: 'workers/dungeon/generate' });
  const { cells } = generateFloor({ seed: SEED, depth: 1, parameters: { columns: side, rows: side } });
  return { ...cells, words: cells.words.map(widened) };
}

/** Rolling, cluttered ground. With `rock` percent of it filled and then smoothed, it is one great cave. */
export function openCountry(columns, rows, rock) {
  const random = Random.named(SEED, 'country', columns);
  const cells = createCells({ shape: 'hex', columns, rows });
  let isOpen = cells.words.map(() => Number(!random.chance(rock)));
  for (let round = 0; rock > 0 && round < 2; round++) {
    isOpen = isOpen.map((own, cell, all) => {
      let open = own;
      for (const direction of DIRECTIONS) open += all[neighbour(cells, cell, direction)] ?? 0;
      return Number(open >= 4);
    });
  }
  for (let cell = 0; cell < isOpen.length; cell++) {
    if (!isOpen[cell]) continue;
    cells.words[cell] = Terrain.floor;
    if (random.chance(15)) writeLayer(cells, cell, LAYERS.elevation, 1);
    if (random.chance(15)) writeLayer(cells, cell, LAYERS.clutter, random.between(1, 9));
  }
  return cells;
}

/** Lifts every road, or lays straight ones at random through about a twentieth of the cells. */
export function withRoads(ground, hasRoads) {
  const cells = { ...ground, words: ground.words.slice() };
  const random = Random.named(SEED, 'roads');
  if (!hasRoads)
    for (let cell = 0; cell < cells.words.length; cell++) writeLayer(cells, cell, LAYERS.roads, 0);
  for (let road = 0; hasRoads && road < cells.words.length / 300; road++) {
    const direction = random.pick(DIRECTIONS);
    let cell = random.between(0, cells.words.length - 1);
    for (
      let step = 0;
      step < 30 && isWalkable(cells, cell);
      step++, cell = neighbour(cells, cell, direction)
    ) {
      setRoad(cells, cell, direction, true);
    }
  }
  return cells;
}

/** Pairs from the largest connected part that a few tries find. */
export function randomPairs(cells, count) {
  const random = Random.named(SEED, 'pairs');
  const search = new Search(new StepTable(cells));
  let part = [];
  for (let tries = 0; tries < 12; tries++) {
    const reached = search.flood(random.between(0, cells.words.length - 1));
    if (reached.length > part.length) part = reached;
  }
  return Array.from({ length: count }, () => [random.pick(part), random.pick(part)]);
}
