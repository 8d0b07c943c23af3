import { expect } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { UNKNOWN_WORD } from '../../src/shared/grid/cells';
import { applyPatch } from '../../src/shared/protocol/view';
import { play } from '../../workers/bots/play';
import { Run } from '../../workers/run';

/** The heroes take the seeds in turn. The run may not break an invariant, tell of the unseen or get stuck. */
export function checkedRun(policy, seed, difficulty = 0) {
  const run = Run.start({ seed: String(seed), hero: HERO_NAMES[(seed - 1) % HERO_NAMES.length], difficulty });
  let view = applyPatch(null, run.wholeView());
  const outcome = play(run, policy, (_command, { patch, cues }) => {
    view = applyPatch(view, patch);
    const fault = run.brokenInvariant() ?? leakIn(view, cues);
    if (fault) throw new Error(`Seed ${seed}, turn ${run.state.turn}: ${fault}.`);
  });
  expect(outcome.result, `seed ${seed}: ${outcome.cause}`).not.toBe('stuck');
  return outcome;
}

export function checkedRuns(policy, count, difficulty = 0) {
  return Array.from({ length: count }, (_, index) => checkedRun(policy, index + 1, difficulty));
}

/** The first thing shown that names a cell or a monster which the hero has never seen. */
function leakIn(view, cues) {
  const leak = [...cues, ...view.marks, ...view.monsters].find(
    ({ id, cell, from, to, path = [], cells = [] }) => {
      const named = [cell, from, to, ...path, ...cells];
      return id < 0 || named.some((place) => view.cells.words[place] === UNKNOWN_WORD);
    },
  );
  return leak && `${JSON.stringify(leak)} tells of the unseen`;
}
