import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LAST_DEPTH } from '../../src/shared/content/regions';
import { createCells } from '../../src/shared/grid/cells';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { attempt } from '../../src/shared/refusal';
import { digest } from '../../workers/digest';
import { drawnMap } from '../fixtures/drawn-map';
import { sampleOr } from '../fixtures/sample';
import { plottedFloor } from './plotted-floor';
import { expectSoundFloor, SIZES } from './promises';
import { countTerrain, faultsOf } from './survey';

const depthOf = (seed) => 1 + (seed % LAST_DEPTH);
const floorsAt = (depth, count) =>
  Array.from({ length: count }, (_, seed) => plottedFloor({ seed: `${seed}`, depth }));

test('the survey finds a cell cut off by a cliff', () => {
  const { cells } = drawnMap(`
    # # # # # #
     # < > 2 # #
    # # # # # #`);
  const floor = { cells, units: [], rooms: [], corridors: [], stairsUp: 7, stairsDown: 8 };
  expect(faultsOf(floor)).toEqual(['cells cut off from the stairs']);
});

test('seeds at several sizes can be walked, have a loop, are 15% open and come out the same twice', () => {
  for (let seed = 0; seed < sampleOr(LAST_DEPTH * SIZES.length, 1000); seed++)
    expectSoundFloor(seed, depthOf(seed), SIZES[Math.floor(seed / LAST_DEPTH) % SIZES.length]);
});

test.each([
  [1, [Terrain.chasm, Terrain.door], [Terrain.water, Terrain.lava, Terrain.growth]],
  [4, [Terrain.water, Terrain.growth, Terrain.shoal, Terrain.door], [Terrain.lava]],
  [7, [Terrain.lava, Terrain.keg, Terrain.door], [Terrain.water, Terrain.chasm, Terrain.shoal]],
])('the region at depth %i has terrain of its own', (depth, present, absent) => {
  const floors = floorsAt(depth, 10);
  const occurs = (terrain) => floors.some(({ cells }) => countTerrain(cells, terrain) > 0);
  expect([...present, ...absent].filter(occurs)).toEqual(present);
});

test('any parameters are refused by name or give a floor that can be walked', () => {
  const upTo = (min, max) => fc.integer({ min, max });
  const anyParameters = fc.record(
    {
      columns: upTo(12, 70),
      rows: upTo(12, 70),
      minRoomWidth: upTo(3, 20),
      maxRoomWidth: upTo(3, 64),
      minRoomHeight: upTo(3, 20),
      maxRoomHeight: upTo(3, 64),
      minCorridor: upTo(1, 12),
      maxCorridor: upTo(1, 64),
      features: fc.oneof(upTo(1, 40), upTo(1, 1_000_000)),
      roomChance: upTo(0, 100),
      loopChance: upTo(0, 100),
    },
    { requiredKeys: [] },
  );
  const isSound = (seed, parameters) => {
    const result = attempt(() => plottedFloor({ seed: `${seed}`, depth: depthOf(seed), parameters }));
    if (result.ok) expect(faultsOf(result.value)).toEqual([]);
    else expect(result.reason).toMatch(/^min-(room-width|room-height|corridor) /);
  };
  fc.assert(fc.property(fc.nat(), anyParameters, isSound), { seed: 1, numRuns: sampleOr(30, 150) });
});

test('a seed is the same however it is spelt, and another seed or depth is another floor', () => {
  const hashOf = (seed, depth) => digest(plottedFloor({ seed, depth }).cells.words);
  expect(hashOf('  Mossy   CAIRN ', 1)).toBe(hashOf('mossy cairn', 1));
  expect(new Set([hashOf('a', 1), hashOf('b', 1), hashOf('a', 2)]).size).toBe(3);
});

test('an observer changes nothing, and can rebuild the floor from the steps', () => {
  for (let seed = 0; seed < 20; seed++) {
    const request = { seed: `${seed}`, depth: depthOf(seed), parameters: { loopChance: 0 } };
    const floor = plottedFloor(request);
    const { words } = createCells(floor.cells);
    const captions = [];
    plottedFloor(request, ({ caption, cells, changed }) => {
      captions.push(caption);
      for (const cell of changed ?? words.keys()) words[cell] = cells.words[cell];
      expect(digest(words), caption).toBe(digest(cells.words));
    });
    expect(digest(words)).toBe(digest(floor.cells.words));
    expect(captions.filter((caption) => caption.startsWith('Room 1:'))).toHaveLength(1);
    expect(captions.at(-1)).toBe('Inhabitants');
  }
});
