import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { createCells, setRoad } from '../../src/shared/grid/cells';
import { DIRECTIONS } from '../../src/shared/grid/hex';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { writeMap } from '../../workers/formats/map-writer';
import { builtCommand } from '../fixtures/built-command';
import { scratchFolder } from '../fixtures/scratch-folder';

const command = builtCommand(scratchFolder().folder);

/** Roads everywhere and patrols on the rim, so that there are more walks in one turn than memory can hold. */
function crossroads() {
  const cells = createCells({ shape: 'hex', columns: 17, rows: 17 });
  cells.words.fill(Terrain.floor);
  cells.words[8 * 17 + 8] = Terrain.stairsUp;
  for (const cell of cells.words.keys())
    for (const direction of DIRECTIONS) setRoad(cells, cell, direction, true);
  const posts = [0, 4, 8, 12].flatMap((step) => [step, 16 + 17 * step, 288 - step, 272 - 17 * step]);
  const units = posts.map((cell, place) => ({ cell, facing: place % 6, kind: 'guard', state: 'patrol' }));
  return writeMap({ cells, units, goal: { turns: 3 } });
}

test.each([1, 500])('a budget of %i bounds the walks too', (budget) => {
  const args = ['--max-old-space-size=200', command, 'solve', '-', '--budget', `${budget}`];
  const { stdout, status } = spawnSync(process.execPath, args, { input: crossroads(), timeout: 50_000 });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ solved: null, positions: budget, gaveUp: true });
});
