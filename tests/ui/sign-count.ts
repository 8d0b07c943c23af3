import { figuresOf } from '../../src/ui/play-screen/figures';
import { viewOverlays } from '../../src/ui/play-screen/overlays';
import { play } from '../../workers/bots/play';
import { Run } from '../../workers/run';

export const MOST_SIGNS = 20;

/** The signs at rest, on all the known floor. A mark counts as one with its arrows and pips, and so does the reach. */
export function countSigns(view) {
  const onFigures = figuresOf(view).flatMap(({ role, health, sign, showsFront }) => [
    role === 'hero' ? health.pending > 0 : health?.left > 0,
    sign,
    showsFront,
  ]);
  const { marks, ...others } = viewOverlays(view);
  const marked = new Set(view.marks.flatMap(({ cells }) => cells));
  const strays = marks.signs.filter(({ cell, kind }) => kind !== 'damage' || !marked.has(cell));
  return [...onFigures, ...Object.values(others), ...view.marks, ...strays].filter(Boolean).length;
}

/** The count after each command of a bot's run. */
export function signsInRun(seed, policy, watch = () => {}) {
  const counts = [];
  play(Run.start({ seed }), policy, (_command, _update, view) => {
    watch(view);
    counts.push(countSigns(view));
  });
  return counts;
}
