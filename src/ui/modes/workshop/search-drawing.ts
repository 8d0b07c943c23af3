import type { ReadonlySignal } from '@preact/signals';
import { offersBefore, type SearchReplay } from '../../../client/search-replay';
import type { Board, Overlay } from '../../../render/board';
import type { GraphTrace, Journey, LandmarkTrace, Trace } from '../../../shared/protocol/trace';
import type { Ends } from '../../../shared/protocol/workshop';
import type { Workbench } from './workbench';

/** Past these, a drawing would hide the map and slow every frame. */
const MOST_LINKS = 2500;
const MOST_SUBGOALS = 12_000;
const MOST_JUMPS = 1500;

export function landmarkName(index: number): string {
  return String.fromCharCode(65 + index);
}

/** Draws the method's own extras as its replay runs, such as landmarks or jumps, and over them the ends and the path. */
export function drawSearch(
  bench: Workbench,
  board: Board,
  replay: SearchReplay,
  ends: ReadonlySignal<Ends | null>,
  journey: ReadonlySignal<Journey | null>,
): void {
  const { trace, position, isFinished } = replay;
  bench.draw('prepared', () => trace.value && preparedOverlay(trace.value), board);
  bench.draw('method', () => trace.value && stepOverlay(replay, trace.value, position.value), board);
  bench.draw(
    'lab',
    () => ends.value && pathOverlay(ends.value, isFinished.value ? journey.value?.route.path : []),
    board,
  );
}

function pathOverlay({ start, goal }: Ends, path: readonly number[] = []): Overlay {
  const ends = [
    { cells: [start], ink: 'start' },
    { cells: [goal], ink: 'goal' },
  ] as const;
  return { areas: ends, outlines: ends, lines: [{ cells: path, ink: 'path' }] };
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
