import { expect, test } from 'vitest';
import { relicFacts } from '../../src/ui/parts/content/entries';
import { scenario } from '../fixtures/scenario';

test.each([
  [{ hero: 'wrestler' }, 'It is a relic of the Missiles family. It gives you the Throw action.'],
  [{ hero: 'wrestler', relics: ['cord'] }, 'It is a relic of the Missiles family.'],
  [{ hero: 'delver' }, 'It is a relic of the Missiles family.'],
])('a spear relic offered to %j says "%s"', (hero, facts) => {
  expect(relicFacts('barb', scenario('@ .', hero).view.hero)).toBe(facts);
});
