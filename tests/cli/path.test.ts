import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { path } from '../../cli/path';
import { Refusal } from '../../src/shared/refusal';
import { readMap } from '../../workers/formats/map-reader';
import { writeMapInRows } from '../../workers/formats/map-writer';
import { printedBy } from '../fixtures/printed';
import { scratchFolder } from '../fixtures/scratch-folder';

const HEXES = 'tests/fixtures/samples/map-v1.json';
const SQUARES = 'tests/fixtures/samples/yard.map';

const { scratchFile } = scratchFolder();
const answers = async (line) => (await printedBy(path, line)).map((printed) => JSON.parse(printed));

test('a path on hexes has both ends, and a cost that includes lost points', async () => {
  // A road for 1, a slope for 10, then 5 and a slope of 10 that waits for the second turn.
  expect(await answers(`${HEXES} --from 1,1 --to 5,1`)).toEqual([
    {
      found: true,
      cost: 34,
      turns: 2,
      expanded: expect.any(Number),
      path: [1, 2, 3, 4, 5].map((column) => [column, 1]),
    },
  ]);
  expect(await answers(`${HEXES} --from 1,1 --to 5,1 --speed 26`)).toMatchObject([{ cost: 26, turns: 1 }]);
});

test('start equal to goal costs nothing', async () => {
  expect(await answers(`${HEXES} --from 1,1 --to 1,1`)).toMatchObject([
    { found: true, cost: 0, turns: 0, path: [[1, 1]] },
  ]);
});

test.each([
  ['a wall at the start', '--from 0,0 --to 1,1'],
  ['a wall at both ends', '--from 0,0 --to 0,0'],
  ['water at the goal', '--from 1,1 --to 2,2'],
  ['a unit on the goal', '--from 1,1 --to 6,2'],
  ['a slope that is too dear', '--from 2,1 --to 3,1 --speed 9'],
])('%s is no route', async (_name, ends) => {
  expect(await answers(`${HEXES} ${ends}`)).toMatchObject([
    { found: false, cost: null, turns: null, path: [] },
  ]);
});

test('a scenario gets a line a query, with true lengths and no turns', async () => {
  expect(await answers(`${SQUARES} --scen ${SQUARES}.scen`)).toMatchObject([
    { cost: Math.SQRT2, turns: null },
    { cost: 6 + Math.SQRT2, turns: null },
  ]);
  expect(await answers(`${SQUARES} --scen ${SQUARES}.scen --no-diagonals --algorithm BFS`)).toMatchObject([
    { cost: 2 },
    { cost: 8 },
  ]);
});

test.each(['--heuristic landmarks', '--algorithm jps', '--algorithm subgoals', '--algorithm bidirectional'])(
  '%s gives the same lengths, and every cell of the path',
  async (method) => {
    const line = `${SQUARES} --scen ${SQUARES}.scen ${method}`;
    const measures = async (flags) =>
      (await answers(line + flags)).map(({ cost, path }) => [cost, path.length]);
    expect(await measures('')).toEqual([
      [Math.SQRT2, 2],
      [6 + Math.SQRT2, 8],
    ]);
    expect(await measures(' --no-diagonals')).toEqual([
      [2, 3],
      [8, 9],
    ]);
  },
);

test('landmarks work on hexes', async () => {
  expect(await answers(`${HEXES} --from 1,1 --to 5,1 --heuristic landmarks`)).toMatchObject([
    { cost: 34, turns: 2 },
  ]);
});

test('water is open to other water, and closed to and from land, also once saved as a map file', async () => {
  const lake = 'type octile\nheight 3\nwidth 4\nmap\nWWW.\nWW.W\nW@W.\n';
  const costs = (file) =>
    ['0,0 --to 1,1', '2,0 --to 0,2', '1,1 --to 2,2', '2,0 --to 3,0', '3,0 --to 2,0', '3,0 --to 2,1'].map(
      (ends) => `${file} --from ${ends}`,
    );
  const saved = writeMapInRows(readMap(Buffer.from(lake)));
  for (const file of [scratchFile('lake.map', lake), scratchFile('lake.json', saved)]) {
    const found = [];
    for (const line of costs(file)) found.push((await answers(line))[0].cost);
    expect(found).toEqual([Math.SQRT2, 2 + Math.SQRT2, null, null, null, null]);
  }
});

test.each([
  [`${SQUARES} --speed 9`, '--speed has no effect on a square map'],
  [`${HEXES} --no-diagonals`, '--no-diagonals has no effect on a hex map'],
])('path %s is answered, with a warning', async (line, warning) => {
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(await answers(`${line} --from 1,1 --to 2,1`)).toMatchObject([{ found: true }]);
  expect(errors.mock.calls).toEqual([[`hexdelve: ${warning}.`]]);
  errors.mockRestore();
});

test.each([
  [`${HEXES} --from 1,1 --to 1,1 --to=2,1`, '--to is given more than once'],
  [`${HEXES} --from 1,1 --to 1,1 --algorithm bfs --heuristic hex`, '--algorithm bfs takes no --heuristic'],
  [`${HEXES} --from 1,1 --to 1,1 --algorithm dijkstra --weight 2`, '--algorithm dijkstra takes no --weight'],
  [`${HEXES} --from 1,1 --to 1,1 --algorithm greedy --weight 2`, '--algorithm greedy takes no --weight'],
  [`${HEXES} --from 1,1 --to 1,1 --algorithm jps`, '--algorithm jps needs a map of squares'],
  [
    `${SQUARES} --from 1,1 --to 1,1 --algorithm subgoals --weight 2`,
    '--algorithm subgoals takes no --weight',
  ],
  ['- --scen -', 'Standard input (-) can be read only once'],
  [`${HEXES} --from 9,1 --to 1,1`, '--from at 9,1 is off the 9x5 map'],
  [`${HEXES} --from -1,1 --to 1,1`, '--from at -1,1 is off the 9x5 map'],
  [`${HEXES} --from 1, 1 --to 1,1`, `Name one map file, not "${HEXES}" and "1"`],
  [`${HEXES} --form 1,1 --to 1,1`, "Unknown option '--form'. Add --help"],
  [`${HEXES} --from --to 1,1`, '--from needs a value.'],
  [`${HEXES} --from 1;1 --to 1,1`, '--from must be a column and a row'],
  [`${HEXES} --from 1,1`, '--to is missing'],
  [`${HEXES} --from 1,1 --to 1,1 --speed 0`, '--speed must be'],
  [`${HEXES} --from 1,1 --to 1,1 --speed -3`, '--speed must be'],
  [`${HEXES} --from 1,1 --to 1,1 --weight 11`, '--weight must be'],
  [`${HEXES} --from 1,1 --to 1,1 --heuristic octile`, '--heuristic must be one of hex, euclidean'],
  [`${SQUARES} --scen ${SQUARES}.scen --to 1,1`, 'not both'],
  [`${SQUARES} --scen ${SQUARES}`, 'yard.map: Line 1 is not a query'],
  ['missing.json --from 1,1 --to 1,1', 'Cannot read missing.json: there is no such file'],
  ['tests --from 1,1 --to 1,1', 'it is a folder'],
  ['--from 1,1 --to 1,1', 'Name one map file'],
])('path %s is refused', async (line, message) => {
  const error = await answers(line).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  expect(error.message).toContain(message);
});

test.each([
  ['', Math.SQRT2, /^$/],
  ['', 2, /for 1 of its 1 queries.*another map of this size: it names "other yard.map"/],
  ['--no-diagonals', Math.SQRT2, /diagonals are off/],
  ['--algorithm greedy', 1, /does not always find the shortest/],
])('with "%s" and a published length of %d, the warning is %s', async (flags, length, warning) => {
  const warned = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => warned.mockRestore());
  const { columns, rows } = readMap(readFileSync(SQUARES)).cells;
  const file = scratchFile('other.scen', `0 maps/other yard.map ${columns} ${rows} 1 1 2 2 ${length}`);
  await answers(`${SQUARES} --scen ${file} ${flags}`);
  expect(warned.mock.calls.join()).toMatch(warning);
});
