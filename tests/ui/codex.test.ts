import { expect, test } from 'vitest';
import { ITEMS } from '../../src/shared/content/items';
import { DIFFICULTY_STEPS, MODIFIERS } from '../../src/shared/content/modifiers';
import { MONSTERS } from '../../src/shared/content/monsters';
import { OMENS } from '../../src/shared/content/omens';
import { RELICS } from '../../src/shared/content/relics';
import { TERRAINS } from '../../src/shared/content/terrain';
import { CHAPTERS } from '../../src/ui/shell/dialogs/codex';

const ARTICLES = Object.values(CHAPTERS).flat();

test('the codex has every monster, relic, item, omen, difficulty step and terrain', () => {
  const rows = [MONSTERS, RELICS, ITEMS, OMENS, TERRAINS].flatMap((table) => Object.values(table));
  const wanted = [...rows, ...DIFFICULTY_STEPS.map((step) => MODIFIERS[step])].map(
    ({ title, name }) => title ?? name,
  );
  const titles = ARTICLES.map(({ title }) => title.toLowerCase());
  expect(wanted.filter((title) => !titles.includes(title.toLowerCase()))).toEqual([]);
});

test('each article is in whole sentences, with every number filled in', () => {
  const isBroken = ({ text, facts }) =>
    !/\.$/.test(text) || /undefined|NaN|\[object/.test(`${text} ${facts ?? ''}`);
  expect(ARTICLES.filter(isBroken)).toEqual([]);
});
