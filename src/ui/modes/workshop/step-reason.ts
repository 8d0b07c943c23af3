import { type Finding, offersBefore, type SearchReplay } from '../../../client/search-replay';
import { coordinatesOf, type Grid } from '../../../shared/grid/grid';
import type { Algorithm, SearchMethod } from '../../../shared/protocol/search-method';
import type { Trace } from '../../../shared/protocol/trace';
import { countText, inUnits, numberText, rounded, roundedSum } from './explanation';
import { landmarkName } from './search-drawing';

type Method = Required<SearchMethod>;

/** What each algorithm calls the cells that a step can add to the frontier. */
const SUCCESSORS: Readonly<Partial<Record<Algorithm, string>>> = {
  jps: 'jump point',
  subgoals: 'linked cell',
};

/** Why the search chose its current cell, where its estimate comes from, and what it did next. */
export function reasonFor(replay: SearchReplay, grid: Grid, method: Method): string {
  const [trace, position] = [replay.trace.peek(), replay.position.peek()];
  const cell = trace?.closed[position - 1];
  const finding = cell === undefined ? null : replay.findingAt(cell);
  if (!trace || cell === undefined || !finding)
    return trace?.sides ? 'Each end is on a frontier of its own.' : 'Only the start is on the frontier.';

  const shown = (value: number): number => rounded(inUnits(value, grid, method));
  const text = (value: number): string => numberText(shown(value));
  const sum = roundedSum(inUnits(finding.cost, grid, method), inUnits(finding.estimate, grid, method));
  if (method.algorithm === 'greedy') sum[1] = shown(finding.estimate);
  const [g, h, f] = sum.map(numberText);
  // A bound that equals h must be rounded in the same way.
  const shownBound = (bound: number): number => (bound === finding.estimate ? sum[1] : shown(bound));
  const weighted = method.weight === 1 ? '' : ` (weighted ×${method.weight})`;
  const reasons: Record<Algorithm, string> = {
    astar: `has the lowest f on the frontier: g ${g} so far + h ${h} to go${weighted} = ${f}`,
    dijkstra: `is the cheapest on the frontier to reach: g ${g}`,
    greedy: `looks nearest the goal, at h ${h}; its cost so far, g ${g}, is ignored`,
    bfs: `is the fewest steps from the start: ${g}, whatever they cost`,
    bidirectional: `is the nearest to its own end on either frontier: ${g} from the ${finding.isBackward ? 'goal' : 'start'}`,
    jps: `has the lowest f of the jump points: g ${g} so far + h ${h} to go = ${f}`,
    subgoals: `has the lowest f on the graph: g ${g} so far + h ${h} to go = ${f}`,
  };
  const lost = lostPointsIn(finding, trace, method);
  const offers = offersBefore(trace, position) - offersBefore(trace, position - 1);
  const successor = SUCCESSORS[method.algorithm] ?? 'neighbour';
  const weight = method.algorithm === 'astar' ? method.weight : 1;
  return [
    `Cell ${coordinatesOf(grid, cell)} ${reasons[method.algorithm]}.`,
    weight > 0 && boundReason(trace, position - 1, (finding.estimate - lost) / weight, shown, shownBound),
    lost > 0 && `h is ${text(finding.estimate - lost)} for the steps and ${lost} lost at the ends of turns.`,
    offers === 0 ? `It improves on no ${successor}.` : `It adds or improves ${countText(offers, successor)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What is on show besides the frontier, or what the numbers include; null where there is nothing to add. */
export function methodNote(trace: Trace, { algorithm, speed }: Method): string | null {
  const { graph, landmarks, unusablePoints } = trace;
  const notes = [
    landmarks &&
      'Each lettered landmark knows its true distance to every cell. The lines join the one with the best bound to this cell and to the goal.',
    graph &&
      `The graph has ${countText(graph.subgoals.length, 'subgoal')}, at corners and beside units, and ${countText(graph.links.length / 2, 'link')}. h comes from landmarks on it.`,
    algorithm === 'jps' && 'Each line is a jump over open ground, to where a cheapest path may have to turn.',
    trace.sides &&
      'The start’s frontier is ringed blue, and the goal’s red. The search stops when each has covered half of the cheapest path that joins them.',
    unusablePoints > 0 &&
      `Steps here can use only ${speed - unusablePoints} of a turn’s ${speed} points, so h includes ${unusablePoints} for each turn that must end on the way.`,
  ];
  return notes.filter(Boolean).join(' ') || null;
}

/** How much of an estimate is movement points that are lost at the ends of turns. */
function lostPointsIn({ cost, estimate }: Finding, { unusablePoints }: Trace, { speed }: Method): number {
  const turnOf = (points: number): number => Math.max(1, Math.ceil(points / speed));
  return unusablePoints * (turnOf(cost + estimate) - turnOf(cost));
}

function boundReason(
  { landmarks }: Trace,
  step: number,
  estimate: number,
  shown: (value: number) => number,
  shownBound: (bound: number) => number,
): string | null {
  if (!landmarks) return null;
  const [bound, distance] = [landmarks.stepBound[step], landmarks.stepDistance[step]];
  if (bound < Math.round(estimate)) return 'No landmark gives more than the plain distance.';
  const { landmark, way, goalDistance } = landmarks.uses[landmarks.stepUse[step]];
  const name = landmarkName(landmark);
  const slack = Math.abs(distance - goalDistance) - bound;
  const nearer = shown(Math.min(distance, goalDistance));
  const [left, near, far] = [shownBound(bound), nearer, nearer + shownBound(bound) + shown(slack)].map(
    numberText,
  );
  const [here, goal] = distance > goalDistance ? [far, near] : [near, far];
  const facts =
    way === 'to'
      ? `Landmark ${name} is ${here} from here and ${goal} from the goal`
      : `From landmark ${name} the goal is ${goal} and this cell ${here}`;
  const allowance = slack > 0 ? `, minus ${slack} because the turns may end in better places` : '';
  return `${facts}${allowance}, so at least ${left} is left.`;
}
