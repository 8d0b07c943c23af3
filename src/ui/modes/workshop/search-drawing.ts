import { effect, untracked } from '@preact/signals';
import { offersBefore, type SearchReplay } from '../../../client/search-replay';
import type { Board, Overlay } from '../../../render/board';
import type { GraphTrace, LandmarkTrace, Trace } from '../../../shared/protocol/trace';
import type { Ends } from './workbench';

/** Past these, a drawing would hide the map and slow every frame. */
const MOST_LINKS = 2500;
const MOST_SUBGOALS = 12_000;
const MOST_JUMPS = 1500;

export function landmarkName(index: number): string {
  return String.fromCharCode(65 + index);
}

/** Draws a query's ends and its path over all else, or with no ends removes them. */
export function showPath(board: Board, ends: Ends | null, path: readonly number[]): void {
  board.showOverlay('lab', null);
  if (ends) board.showOverlay('lab', pathOverlay(ends, path));
}

function pathOverlay({ start, goal }: Ends, path: readonly number[]): Overlay {
  const ends = [
    { cells: [start], ink: 'start' },
    { cells: [goal], ink: 'goal' },
  ] as const;
  return { areas: ends, outlines: ends, lines: [{ cells: path, ink: 'path' }] };
}

/** Shows the whole map, unless both ends are on screen already. */
export function bringIntoView(board: Board, { start, goal }: Ends): void {
  const { clientWidth, clientHeight } = board.element;
  const places = [start, goal].map((cell) => board.locate(cell));
  if (!places.every(({ x, y }) => x > 0 && x < clientWidth && y > 0 && y < clientHeight))
    board.viewpoint.fit();
}

/** Draws a method's own extras, such as landmarks or jumps, as its replay runs. Returns the function that stops it. */
export function showMethod(board: Pick<Board, 'showOverlay'>, replay: SearchReplay): () => void {
  // An empty overlay keeps its place under the path.
  const stops = [
    effect(() => {
      const trace = replay.trace.value;
      untracked(() => board.showOverlay('prepared', (trace && preparedOverlay(trace)) ?? {}));
    }),
    effect(() => {
      const [trace, position] = [replay.trace.value, replay.position.value];
      untracked(() => board.showOverlay('method', (trace && stepOverlay(replay, trace, position)) ?? {}));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** What the method worked out before the query. */
function preparedOverlay({ landmarks, graph }: Trace): Overlay | null {
  if (graph) return graphOverlay(graph);
  if (!landmarks) return null;
  return {
    outlines: landmarks.cells.map((cell) => ({ cells: [cell], ink: 'watch' })),
    labels: landmarks.cells.map((cell, index) => ({ cell, text: landmarkName(index), ink: 'watch' })),
  };
}

function stepOverlay(replay: SearchReplay, trace: Trace, position: number): Overlay | null {
  if (trace.sides) return frontiersOverlay(replay);
  if (trace.landmarks) return boundOverlay(trace, trace.landmarks, position - 1);
  return trace.skipsCells ? jumpsOverlay(trace, position) : null;
}

function graphOverlay({ subgoals, links }: GraphTrace): Overlay {
  const drawn = links.length / 2 <= MOST_LINKS ? links.length / 2 : 0;
  return {
    outlines: [{ cells: subgoals.length <= MOST_SUBGOALS ? [...subgoals] : [], ink: 'later' }],
    lines: Array.from({ length: drawn }, (_, link) => ({
      cells: [links[2 * link], links[2 * link + 1]],
      ink: 'link',
    })),
  };
}

function frontiersOverlay(replay: SearchReplay): Overlay {
  const sides: [number[], number[]] = [[], []];
  for (const cell of replay.frontier()) sides[Number(replay.findingAt(cell)?.isBackward)].push(cell);
  return {
    outlines: [
      { cells: sides[0], ink: 'start' },
      { cells: sides[1], ink: 'goal' },
    ],
  };
}

/** Lines from the best landmark to the current cell and to the goal. The bound is the difference of their lengths. */
function boundOverlay({ closed }: Trace, landmarks: LandmarkTrace, step: number): Overlay | null {
  if (step < 0 || step === closed.length - 1) return null;
  const landmark = landmarks.cells[landmarks.uses[landmarks.stepUse[step]].landmark];
  return { lines: [closed[step], landmarks.goal].map((cell) => ({ cells: [landmark, cell], ink: 'jump' })) };
}

/** A line for each of the latest offers, with those of the current step picked out. */
function jumpsOverlay(trace: Trace, position: number): Overlay {
  const lines: NonNullable<Overlay['lines']>[number][] = [];
  for (let step = position - 1; step >= 0 && lines.length < MOST_JUMPS; step--) {
    const ink = step === position - 1 ? 'current' : 'jump';
    for (let offer = offersBefore(trace, step); offer < offersBefore(trace, step + 1); offer++)
      lines.push({ cells: [trace.closed[step], trace.offerCell[offer]], ink });
  }
  return { lines: lines.reverse() };
}
