import { coordinatesOf, type Grid } from '../src/shared/grid/grid';
import type { ScenarioQuery } from '../src/shared/grid/level';
import { readCell, readChoice, readNumber } from '../src/shared/parse-input';
import {
  ALGORITHMS,
  type Algorithm,
  DEFAULT_SPEED,
  HEURISTICS,
  INFORMED,
  MAX_SPEED,
  MAX_WEIGHT,
  ONLY_ON_SQUARES,
} from '../src/shared/protocol/search-method';
import type { Journey } from '../src/shared/protocol/trace';
import { quote } from '../src/shared/quote';
import { Refusal } from '../src/shared/refusal';
import { lengthDiffers, whyLengthsDiffer } from '../src/shared/scenario-lengths';
import { textOf } from '../workers/formats/bytes';
import { readMap } from '../workers/formats/map-reader';
import { readScenario } from '../workers/formats/moving-ai';
import { planJourney } from '../workers/map/journey';
import { StepTable } from '../workers/map/step-table';
import type { PlanOptions } from '../workers/search/options';
import { Planner } from '../workers/search/planner';
import { type CliCommand, choice, integer, print, readArguments, SWITCH, TEXT, warn } from './command';
import { readInputFile } from './input-file';

const OPTIONS = {
  from: TEXT,
  to: TEXT,
  scen: TEXT,
  speed: integer(1, MAX_SPEED),
  algorithm: choice(ALGORITHMS.square),
  heuristic: TEXT,
  weight: (flag: string, text: string): number => readNumber(flag, text, 0, MAX_WEIGHT),
  'no-diagonals': SWITCH,
};

/** The options that only some algorithms take. */
const TAKEN_BY: readonly (readonly [keyof typeof OPTIONS, readonly Algorithm[]])[] = [
  ['heuristic', INFORMED],
  ['weight', ['astar']],
];
/** These get a warning and not a refusal, so that one command line serves maps of both shapes. */
const IGNORED_ON = { hex: 'no-diagonals', square: 'speed' } as const;

type Ends = Partial<Record<'from' | 'to' | 'scen', string>>;

export const path: CliCommand = {
  summary: 'find a path on a map file or a Moving AI map',
  help: `hexdelve path MAP --from C,R --to C,R [options]
hexdelve path MAP --scen FILE [options]

Prints one JSON line a query: {"found", "cost", "turns", "expanded", "path"}.

  MAP               a map file or a Moving AI .map; - reads standard input
  --from, --to C,R  column and row, counted from 0 at the top left
  --scen FILE       answer each query of a Moving AI scenario file
  --speed N         movement points a turn, on hexes; default ${DEFAULT_SPEED}
  --algorithm NAME  ${ALGORITHMS.hex.join(', ')}; default astar;
                    on squares also ${ONLY_ON_SQUARES.join(', ')}
  --heuristic NAME  on hexes ${HEURISTICS.hex.join(', ')};
                    on squares ${HEURISTICS.square.join(', ')}
  --weight W        multiplies A*'s heuristic, from 0 to ${MAX_WEIGHT}; default 1
  --no-diagonals    four neighbours, on squares`,

  async run(args: string[]): Promise<void> {
    const { values, files } = readArguments(args, OPTIONS, { takesFiles: true });
    if (files.length !== 1) {
      const given = files.map(quote).join(' and ') || 'none';
      throw new Refusal(`Name one map file, not ${given}: hexdelve path MAP --from C,R --to C,R.`);
    }
    const method = {
      speed: values.speed ?? DEFAULT_SPEED,
      algorithm: values.algorithm ?? 'astar',
      weight: values.weight ?? 1,
      diagonals: !values['no-diagonals'],
    };
    for (const [name, algorithms] of TAKEN_BY) {
      if (name in values && !algorithms.includes(method.algorithm))
        throw new Refusal(
          `--algorithm ${method.algorithm} takes no --${name}, which is for ${algorithms.join(' and ')}.`,
        );
    }

    const { cells, units } = await readInputFile(files[0], readMap);
    if (!ALGORITHMS[cells.shape].includes(method.algorithm))
      throw new Refusal(`--algorithm ${method.algorithm} needs a map of squares, and this one has hexes.`);
    const options: PlanOptions = {
      ...method,
      heuristic:
        values.heuristic === undefined
          ? undefined
          : readChoice('--heuristic', values.heuristic, HEURISTICS[cells.shape]),
      occupied: units.map((unit) => unit.cell),
    };
    const queries = await readQueries(cells, values);
    const ignored = IGNORED_ON[cells.shape];
    if (ignored in values) warn(`--${ignored} has no effect on a ${cells.shape} map.`);
    const planner = new Planner(new StepTable(cells));
    const differing: string[] = [];
    for (const { start, goal, length, map } of queries) {
      const journey = planJourney(cells, planner, start, goal, options);
      if (cells.shape === 'square' && lengthDiffers(journey.cost, length)) differing.push(map);
      await print(lineOf(cells, journey));
    }
    if (differing.length > 0) {
      const why = whyLengthsDiffer(options, units.length > 0, differing[0]);
      warn(
        `The scenario gives another length for ${differing.length} of its ${queries.length} queries. ${why}`,
      );
    }
  },
};

async function readQueries(grid: Grid, { from, to, scen }: Ends): Promise<ScenarioQuery[]> {
  if (scen !== undefined) {
    if (from !== undefined || to !== undefined)
      throw new Refusal('Give either --scen, or --from and --to, not both.');
    return readInputFile(scen, (bytes) => readScenario(textOf(bytes), grid));
  }
  if (from === undefined || to === undefined) {
    throw new Refusal(
      `${from === undefined ? '--from' : '--to'} is missing. Give --from C,R and --to C,R, or --scen FILE.`,
    );
  }
  return [{ start: readCell('--from', from, grid), goal: readCell('--to', to, grid), length: null, map: '' }];
}

function lineOf(grid: Grid, { route, cost, turns }: Journey): string {
  const cells = route.path.map((cell) => coordinatesOf(grid, cell));
  return JSON.stringify({ found: cost !== null, cost, turns, expanded: route.expanded, path: cells });
}
