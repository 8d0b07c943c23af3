import type { ScenarioQuery } from '../../src/shared/grid/level';
import { CONTENDERS, methodOf, type SearchMethod } from '../../src/shared/protocol/search-method';
import type { Journey } from '../../src/shared/protocol/trace';
import type { Contestant, Effort, Query } from '../../src/shared/protocol/workshop';
import type { EditedMap } from './edited-map';
import { journeyOn } from './queries';

/** A quick search is repeated for this long, because a browser's clock may tick only once a millisecond. */
const ROUND_MS = 1;
// Rounds are counted in expanded cells, so that a pause in the first does not make it the only one.
const CELLS_A_ROUND = 15_000;
/** The work of all rounds, of which the fastest is reported. Small, because it delays the next search. */
const CELLS_IN_ALL = 500_000;
/** A worker's first comparison runs longer, to let the JIT warm up. */
const CELLS_WHEN_COLD = 1_200_000;
const SURVEY_SLICE_MS = 40;

/** Every contender on one query. Null if the map changes while they prepare. Dijkstra's cost is the optimum. */
export async function compareOn(map: EditedMap, query: Query, isCold: boolean): Promise<Contestant[] | null> {
  const entries = CONTENDERS[map.cells.shape].map((contender) => {
    const method = methodOf(contender, query.method);
    const preparation = map.planner.preparationFor({ ...method, occupied: map.occupied });
    return { contender, preparation, run: () => journeyOn(map, { ...query, method }, false) };
  });
  for (const { preparation } of entries)
    if (preparation && !(await preparation.finishInBackground())) return null;

  const rounds = [entries.map(({ run }) => timeRound(run))];
  const work = rounds[0].reduce((sum, { result }) => sum + Math.max(CELLS_A_ROUND, result.route.expanded), 0);
  while ((rounds.length + 1) * work <= (isCold ? CELLS_WHEN_COLD : CELLS_IN_ALL))
    rounds.push(entries.map(({ run }) => timeRound(run)));

  const optimum = rounds[0][entries.findIndex(({ contender }) => contender === 'dijkstra')].result.route.cost;
  return entries.map(({ contender, preparation }, index) => {
    const journey = rounds[0][index].result;
    return {
      contender,
      ...effortOf(journey),
      milliseconds: Math.min(...rounds.map((round) => round[index].milliseconds)),
      preparationMs: preparation?.milliseconds ?? null,
      isOptimal: journey.route.cost === optimum,
    };
  });
}

function effortOf({ cost, turns, route }: Journey): Effort {
  return { cost, turns, expanded: route.expanded };
}

function timeRound<Result>(run: () => Result): { result: Result; milliseconds: number } {
  const began = performance.now();
  for (let repeats = 1; ; repeats++) {
    const result = run();
    const elapsed = performance.now() - began;
    if (elapsed >= ROUND_MS) return { result, milliseconds: elapsed / repeats };
  }
}

/** Answers queries from the one at `first` on, for as long as it can without holding up other work. */
export function surveyOn(
  map: EditedMap,
  queries: readonly ScenarioQuery[],
  first: number,
  methods: readonly SearchMethod[],
): Effort[][] {
  const end = performance.now() + SURVEY_SLICE_MS;
  const answers: Effort[][] = [];
  for (const { start, goal } of queries.slice(first)) {
    answers.push(methods.map((method) => effortOf(journeyOn(map, { start, goal, method }, false))));
    if (performance.now() > end) break;
  }
  return answers;
}
