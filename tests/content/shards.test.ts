import { describe, expect, test } from 'vitest';
import {
  BLOOD_PRICE,
  CURE,
  PACK_SLOTS,
  RELIC_PRICE,
  RELIC_PRICE_RISE,
} from '../../src/shared/content/economy';
import { RELIC_NAMES, RELICS } from '../../src/shared/content/relics';
import { drawRelics } from '../../workers/content/terrain/relic-deck';
import { changeMaxHealth } from '../../workers/game/state/unit';
import { Run } from '../../workers/run';
import { mapRun, said } from '../fixtures/map-run';
import { asleep, relicsOnOffer, scenario, windingUp } from '../fixtures/scenario';

const choicesOf = (game, kind) => game.view.status.choices.filter((choice) => choice.kind === kind);

describe('the ground pays', () => {
  test.each([
    ['a weapon', '@ h', { h: 'hound' }, 'strike', 0],
    ['a wall', '@ h #', { h: 'hound' }, 'shove', 1],
    ['a pit', '@ h :', { h: 'hound' }, 'shove', 1],
    ['a fall', '@2 h2 .', { h: 'hound' }, 'shove', 2],
    ['a carrier’s purse, however it dies', '@ h', { h: { kind: 'hound', shards: 4 } }, 'strike', 4],
    ['two kills in one turn', '@ h g :', { h: 'hound', relics: ['domino'] }, 'shove', 2],
  ])('%s', (_name, picture, cast, action, pay) => {
    const game = scenario(picture, cast).act(action, 'h');
    expect([game.preview.pay, game.view.hero.shards]).toEqual([pay, pay]);
  });

  test('another monster’s attack', () => {
    expect(scenario('@ h . a', { h: asleep('hound'), a: windingUp('archer') }).wait().view.hero.shards).toBe(
      1,
    );
  });
});

describe('no shards or health without end', () => {
  test('not from leaving a shrine and coming back, nor from undoing or reloading a purchase', () => {
    const game = scenario('@ _ x', { shards: 99, health: 1 }).move(1).send({ type: 'cure' });
    expect(game.refusal({ type: 'undo' })).toMatch(/nothing to undo/);
    const reloaded = Run.restore(game.move('x').move(1).run.snapshot());
    expect([reloaded.send({ type: 'cure' }).ok, reloaded.state.shards, game.hero.health]).toEqual([
      false,
      99 - CURE.price,
      1 + CURE.health,
    ]);
  });

  test('not from a Revenant that rises', () => {
    expect(
      scenario('@ v', { v: { kind: 'revenant', health: 1, shards: 3 } }).act('strike', 'v').view.hero.shards,
    ).toBe(0);
  });
});

describe('a shrine', () => {
  test('sells three relics and a cure, each once and each relic dearer than the last, and is then gone', () => {
    const game = scenario('@ _', {
      shards: 3 * RELIC_PRICE + 3 * RELIC_PRICE_RISE + CURE.price,
      health: 2,
    }).move(1);
    const offer = relicsOnOffer(game);
    game.send({ type: 'cure' });
    for (const relic of offer) game.send({ type: 'choose', relic });
    expect([offer.length, game.view.hero, game.view.status.choices]).toMatchObject([
      3,
      { relics: offer, shards: 0, health: 2 + CURE.health },
      [],
    ]);
    expect(game.view.status.turn).toBe(1);
  });

  test('always has a relic of the hero’s largest family', () => {
    for (const depth of [1, 2, 3, 4, 5, 6, 7, 8]) {
      const offer = relicsOnOffer(scenario('@ _', { depth, relics: ['claws', 'crest', 'horn'] }).move(1));
      expect(offer.map((relic) => RELICS[relic].family)).toContain('leaping');
    }
  });

  test('charges nothing for relics that the hero did not buy', () => {
    const { choices } = scenario('@ _', { relics: ['anchor', 'crown'] }).move(1).view.status;
    expect(choices.find(({ kind }) => kind === 'relic').shards).toBe(RELIC_PRICE);
  });

  test('refuses what the hero cannot afford, and sells one relic for maximum health', () => {
    const game = scenario('@ _', { shards: RELIC_PRICE - 1 }).move(1);
    const [first, second] = relicsOnOffer(game);
    expect(game.refusal({ type: 'choose', relic: first })).toBe(`You have only ${RELIC_PRICE - 1} shards.`);
    expect(game.refusal({ type: 'choose', relic: second, pay: 'health' })).toMatch(/not at a shrine/);
    game.send({ type: 'choose', relic: first, pay: 'health' });
    expect(game.view.hero).toMatchObject({
      relics: [first],
      shards: RELIC_PRICE - 1,
      health: 10 - BLOOD_PRICE,
      maxHealth: 10 - BLOOD_PRICE,
    });
  });

  test('never offers the Red Cord to the holder of the Endless Quiver', () => {
    const others = RELIC_NAMES.filter((name) => name !== 'cord' && name !== 'quiver');
    const offered = (relics) =>
      drawRelics({ ...scenario('@ _').world, run: { seed: 'test', depth: 1, relics } }, 1, 3);
    expect([offered(others), offered([...others, 'quiver'])]).toEqual([['cord'], []]);
  });

  test('never sells the hero’s last health', () => {
    const game = scenario('@ _');
    changeMaxHealth(game.hero, BLOOD_PRICE - game.hero.health);
    const { command } = choicesOf(game.move(1), 'relic').find(({ maxHealth }) => maxHealth);
    expect(game.refusal(command)).toBe('You do not have enough maximum health.');
  });

  test('is gone back to by Explore only once a relic has become affordable, and Explore buys nothing', () => {
    const game = scenario('@ . _ x h :', { h: asleep('hound'), shards: RELIC_PRICE - 1 })
      .move(2)
      .move('x');
    game.act('shove', 'h').send({ type: 'explore' });
    expect([game.hero.cell, game.view.hero.shards, game.view.hero.relics]).toEqual([2, RELIC_PRICE, []]);
    expect(game.move('@').refusal({ type: 'explore' })).toMatch(/You can afford a relic at the shrine/);
  });
});

describe('a full pack', () => {
  const full = () => scenario('@ . ! .', { items: Array(PACK_SLOTS).fill('smoke') }).move(2);

  test('is no reason for Explore to go to a cache', () => {
    expect(
      scenario('@ . ! .', { items: Array(PACK_SLOTS).fill('smoke') }).refusal({ type: 'explore' }),
    ).toMatch(/nothing more/);
  });

  test('leaves a find where it is, until something is swapped for it', () => {
    const game = full();
    const [{ name, command }] = choicesOf(game, 'swap');
    expect([game.hero.cell, game.view.hero.items.length]).toEqual([2, PACK_SLOTS]);
    expect(game.send(command).view.hero.items).toEqual(['smoke', 'smoke', 'smoke', name]);
  });

  test('or used', () => {
    const game = full();
    const [{ name }] = choicesOf(game, 'swap');
    expect(game.use('smoke').view.hero.items).toEqual(['smoke', 'smoke', 'smoke', name]);
  });
});

test('a vault shows its prize and its ambush, is left alone by Explore, and springs only when opened', () => {
  const run = mapRun({ terrain: ['<>...%%$'], units: [{ at: [4, 0], kind: 'ram', state: 'ambush' }] });
  expect(run.send({ type: 'explore' }).reason).toMatch(/You have not opened this floor’s vault/);
  const { lines, zone } = run.examine(7);
  expect([lines.join(' '), zone]).toEqual([expect.stringContaining('starts an ambush: Ram.'), [4]]);
  run.send({ type: 'move', to: 7 });
  const [{ name }] = run.queries.view.status.choices;
  expect(run.queries.view.monsters).toEqual([]);
  expect(said(Run.restore(run.snapshot()), { type: 'open' })).toContain('It is an ambush!');
  run.send({ type: 'open' });
  expect(run.queries.view).toMatchObject({
    hero: { relics: [name] },
    monsters: [{ kind: 'ram', cell: 4 }],
    status: { threatened: true },
  });
});

test('once a floor is clear, one command walks to the stairs and descends under the omen chosen', () => {
  const game = scenario('< @ . . . . . . >');
  game.world.floor.omens = ['chase', 'throng'];
  const [, second] = choicesOf(game.wait(), 'omen');
  expect(game.refusal({ type: 'descend', omen: 'frenzy' })).toBe('These stairs do not offer that omen.');
  expect(Run.restore(game.run.snapshot()).send({ type: 'descend' }).value.patch.floor).toMatchObject({
    depth: 2,
    omen: 'chase',
  });
  expect(game.run.send(second.command).value.patch.floor).toMatchObject({ depth: 2, omen: 'throng' });
});

test('a place is named once, on entering it', () => {
  const run = mapRun({ terrain: ['<......>'], places: [{ at: [5, 0], radius: 1, name: 'the <b>Well' }] });
  expect([3, 4, 0, 5].map((to) => said(run, { type: 'move', to }))).toEqual([
    [],
    ['You enter the <b>Well.'],
    [],
    [],
  ]);
});
