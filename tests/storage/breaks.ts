import fc from 'fast-check';
import { expect } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { wholeViewAt } from '../../src/shared/protocol/recording';
import { applyPatch } from '../../src/shared/protocol/view';
import { recordedRun, throughJson } from '../fixtures/recorded-run';
import { accepted, newProfile } from './browser-profile';

/** Plays bots' runs again through the store, moving to a new worker at random points. */
export function expectBreaksToChangeNothing({ runs, commands }) {
  const isUnchanged = async (number, policy, hero, breaks) => {
    const seed = `${number}`;
    const { steps } = recordedRun(seed, { policy, hero, commands });
    const newTab = newProfile();
    let tab = newTab();
    const { summary } = await tab.open({ seed, hero });
    for (let place = 1; place < steps.length; place++) {
      if (place > 1 && breaks.some((point) => point % steps.length === place)) {
        tab = newTab();
        const { patch } = await tab.open({ seed });
        expect(applyPatch(null, patch)).toEqual(applyPatch(null, wholeViewAt(steps, place - 1)));
      }
      const [{ standing, ...played }] = await tab.send([steps[place].command]);
      expect(played).toEqual({ ...steps[place], saved: { ok: true } });
      expect(standing?.run.ending ?? null).toEqual(steps[place].patch.status?.ending ?? null);
    }
    expect(accepted(await newTab().library.steps(summary.id))).toEqual(throughJson(steps));
  };
  const property = fc.asyncProperty(
    fc.nat(9999),
    fc.constantFrom('careful', 'brawler', 'random'),
    fc.constantFrom(...HERO_NAMES),
    fc.array(fc.noBias(fc.nat()), { minLength: 10, maxLength: 40 }),
    isUnchanged,
  );
  return fc.assert(property, { seed: 5, numRuns: runs, endOnFailure: true });
}
