import { expect } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { play } from '../../workers/bots/play';
import { Run } from '../../workers/game/run';

/** Plays seeds 1 to `count`, the heroes in turn. No run may break an invariant or get stuck. */
export function checkedRuns(policy, count) {
  return Array.from({ length: count }, (_, index) => {
    const run = Run.start({ seed: String(index + 1), hero: HERO_NAMES[index % HERO_NAMES.length] });
    const outcome = play(run, policy, () => {
      const fault = run.brokenInvariant();
      if (fault) throw new Error(`Seed ${index + 1}, turn ${run.career.turn}: ${fault}.`);
    });
    expect(outcome.result, `seed ${outcome.seed}: ${outcome.cause}`).not.toBe('stuck');
    return outcome;
  });
}
