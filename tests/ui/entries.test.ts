import { expect, test } from 'vitest';
import { relicFacts } from '../../src/ui/parts/content/entries';
import { scenario } from '../fixtures/scenario';

test.each([
  [{ hero: 'wrestler' }, 'Missiles. It gives you the Throw action.'],
  [{ hero: 'wrestler', relics: ['cord'] }, 'Missiles.'],
  [{ hero: 'delver' }, 'Missiles.'],
])('a spear relic offered to %j says "%s"', (hero, facts) => {
  expect(relicFacts('barb', scenario('@ .', hero).view.hero)).toBe(facts);
});
