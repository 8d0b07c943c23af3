import { coordinatesOf, type Grid } from '../src/shared/grid';
import { cellOnMap } from '../src/shared/level';
import { Refusal } from '../src/shared/refusal';
import { ALGORITHMS, DEFAULT_SPEED, HEURISTICS, MAX_SPEED, MAX_WEIGHT } from '../src/shared/search-method';
import { textOf } from '../workers/formats/file';
import { readMap } from '../workers/formats/map-reader';
import { readScenario } from '../workers/formats/moving-ai';
import { type Journey, planJourney } from '../workers/map/journey';
import { StepTable } from '../workers/map/step-table';
import type { SearchOptions } from '../workers/search/options';
import { Search } from '../workers/search/search';
import { type CliCommand, print, readArguments, readChoice, readInteger } from './command';
import { readInputFile } from './input-file';

const OPTIONS = {
  from: { type: 'string' },
  to: { type: 'string' },
  scen: { type: 'string' },
  speed: { type: 'string', default: `${DEFAULT_SPEED}` },
  algorithm: { type: 'string', default: 'astar' },
  heuristic: { type: 'string' },
  weight: { type: 'string', default: '1' },
  'no-diagonals': { type: 'boolean', default: false },
} as const;

interface Ends {
  readonly from?: string;
  readonly to?: string;
  readonly scen?: string;
}

export const path: CliCommand = {
  summary: 'find a path on a map file or a Moving AI map',
  help: `hexdelve path MAP --from C,R --to C,R [options]
hexdelve path MAP --scen FILE [options]

Prints one JSON line a query: {"found", "cost", "turns", "expanded", "path"}.

  MAP               a map file or a Moving AI .map; - reads standard input
  --from, --to C,R  column and row, counted from 0 at the top left
  --scen FILE       answer each query of a Moving AI scenario file
  --speed N         points a turn, on hexes; default ${DEFAULT_SPEED}
  --algorithm NAME  ${ALGORITHMS.join(', ')}; default astar
  --heuristic NAME  on hexes ${HEURISTICS.hex.join(', ')}; on squares ${HEURISTICS.square.join(', ')}
  --weight W        multiplies A*'s heuristic, from 0 to ${MAX_WEIGHT}; default 1
  --no-diagonals    four neighbours, on squares`,

  async run(args: string[]): Promise<void> {
    const { values, positionals } = readArguments({ args, options: OPTIONS, allowPositionals: true });
    if (positionals.length !== 1)
      throw new Refusal(
        `Name one map file, not ${positionals.length}: hexdelve path MAP --from C,R --to C,R.`,
      );
    const method = {
      speed: readInteger('--speed', values.speed, 1, MAX_SPEED),
      algorithm: readChoice('--algorithm', values.algorithm, ALGORITHMS),
      weight: readWeight(values.weight),
      diagonals: !values['no-diagonals'],
    };

    const { cells, units } = await readInputFile(positionals[0], readMap);
    const options: SearchOptions = {
      ...method,
      heuristic:
        values.heuristic === undefined
          ? undefined
          : readChoice('--heuristic', values.heuristic, HEURISTICS[cells.shape]),
      occupied: units.map((unit) => unit.cell),
    };
    const queries = await readQueries(cells, values);
    const search = new Search(new StepTable(cells));
    for (const { start, goal } of queries)
      await print(lineOf(cells, planJourney(cells, search, start, goal, options)));
  },
};

async function readQueries(grid: Grid, { from, to, scen }: Ends): Promise<{ start: number; goal: number }[]> {
  if (scen === undefined)
    return [{ start: readCell(grid, '--from', from), goal: readCell(grid, '--to', to) }];
  if (from !== undefined || to !== undefined)
    throw new Refusal('Give either --scen, or --from and --to, not both.');
  return readInputFile(scen, (bytes) => readScenario(textOf(bytes), grid));
}

function readCell(grid: Grid, flag: string, text: string | undefined): number {
  if (text === undefined)
    throw new Refusal(`${flag} is missing. Give --from C,R and --to C,R, or --scen FILE.`);
  const [, column, row] = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text) ?? [];
  if (row === undefined)
    throw new Refusal(`${flag} must be a column and a row, such as 3,12, not "${text}".`);
  return cellOnMap(grid, Number(column), Number(row), flag);
}

function readWeight(text: string): number {
  if (/^\s*\d*\.?\d+\s*$/.test(text) && Number(text) <= MAX_WEIGHT) return Number(text);
  throw new Refusal(`--weight must be a number from 0 to ${MAX_WEIGHT}, not "${text}".`);
}

function lineOf(grid: Grid, { route, cost, turns }: Journey): string {
  const cells = route.path.map((cell) => coordinatesOf(grid, cell));
  return JSON.stringify({ found: cost !== null, cost, turns, expanded: route.expanded, path: cells });
}
