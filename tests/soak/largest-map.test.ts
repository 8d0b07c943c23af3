import { expect, test } from 'vitest';
import { MONSTER_NAMES } from '../../src/shared/content/monsters';
import { createCells, LAYERS, setRoad, writeLayer } from '../../src/shared/grid/cells';
import { MAX_SIDE } from '../../src/shared/grid/grid';
import { MAX_ROADS, MAX_UNITS } from '../../src/shared/grid/level';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { readMap } from '../../workers/formats/map-reader';
import { writeMapInRows } from '../../workers/formats/map-writer';
import { pack, unpack } from '../../workers/formats/packed';
import { recordingDocument } from '../../workers/formats/recording';
import { readRun, recordingIn, runDocument } from '../../workers/formats/run-file';
import { originOf, wholeStep } from '../../workers/recording/recorder';
import { Run } from '../../workers/run';

/** At every limit, with every layer in use, the longest names and numbers, and no two cells in a row alike. */
function largestLevel() {
  const cells = createCells({ shape: 'hex', columns: MAX_SIDE, rows: MAX_SIDE });
  const farCells = [];
  for (let cell = 0; cell < cells.words.length; cell++) {
    const values = { terrain: Terrain.floor, elevation: 1, clutter: 1, colour: cell % 10, walled: 1 };
    for (const name in values) writeLayer(cells, cell, LAYERS[name], values[name]);
    if (cell >= 1000 * MAX_SIDE && cell % MAX_SIDE >= 1000) farCells.push(cell);
  }
  writeLayer(cells, 0, LAYERS.terrain, Terrain.stairsUp);
  writeLayer(cells, 9, LAYERS.terrain, Terrain.stairsDown);
  for (const cell of farCells.slice(0, MAX_ROADS)) setRoad(cells, cell, 4, true);
  const [kind] = MONSTER_NAMES.toSorted((a, b) => b.length - a.length);
  const monster = { facing: 5, kind, state: 'asleep', health: 1 };
  return { cells, units: farCells.slice(0, MAX_UNITS).map((cell) => ({ cell, ...monster })) };
}

const haveSameWords = (a, b) => a.length === b.length && a.every((word, cell) => word === b[cell]);

test('the largest map reads back as the editor saves it, in UTF-16 too', () => {
  const level = largestLevel();
  const { cells, units } = readMap(Buffer.from(`\uFEFF${writeMapInRows(level)}`, 'utf16le'));
  expect([haveSameWords(cells.words, level.cells.words), units.length]).toEqual([true, MAX_UNITS]);
});

test('a run that has explored the largest map reads back', async () => {
  const level = largestLevel();
  const run = Run.start({ seed: 'largest', level });
  const recording = recordingDocument({ ...originOf(run, level), steps: [wholeStep(run, [])] });
  const start = run.snapshot();
  const memory = start.ground;
  const explored = Run.restore({ ...start, memory });

  const document = await unpack(await pack(runDocument(explored.snapshot(), recording)));
  expect(readRun(document).hash()).toBe(explored.hash());
  expect(haveSameWords(recordingIn(document).level.cells.words, level.cells.words)).toBe(true);
});
