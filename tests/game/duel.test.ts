import { expect, test } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { sampleOr } from '../fixtures/sample';
import { scenario, windingUp } from '../fixtures/scenario';

const TURNS = 3;
const row = (middle) => `${'. '.repeat(8)}${middle} ${'. '.repeat(8)}\n`;
const field = (middle) => row('. . .').repeat(7) + row(middle) + row('. . .').repeat(7);

/** Tries every turn there is. Positions that have been tried with as many turns left are skipped. */
function canWinUnharmed(queries, turns, tried = new Set()) {
  const { hero, monsters, reach } = queries.view;
  if (hero.health < hero.maxHealth) return false;
  if (monsters[0]?.health === 0) return true;
  const position = JSON.stringify([turns, hero.cell, hero.actions, monsters]);
  if (turns === 0 || tried.has(position)) return false;
  tried.add(position);
  const choices = [
    ...queries.openings().map((act) => [act]),
    ...reach.map((to) => [{ type: 'move', to }, { type: 'wait' }]),
  ];
  return choices.some((commands) =>
    queries.forecast(commands, (next) => canWinUnharmed(next, turns - 1, tried)),
  );
}

test.each(sampleOr(['delver'], HERO_NAMES))(
  'on open, flat ground the %s cannot kill a wound-up Guard unharmed',
  (hero) => {
    const game = scenario(field('@ g .'), { hero, g: windingUp() });
    expect(canWinUnharmed(game.run.queries, TURNS)).toBe(false);
  },
);

test.each(HERO_NAMES)('with a terrace and a chasm nearby, the %s can', (hero) => {
  const game = scenario(field('@1 g :'), { hero, g: windingUp() });
  expect(canWinUnharmed(game.run.queries, TURNS)).toBe(true);
});
