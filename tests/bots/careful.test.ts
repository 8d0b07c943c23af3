import { describe, expect, test, vi } from 'vitest';
import { CURE, RELIC_PRICE, RELIC_PRICE_RISE } from '../../src/shared/content/economy';
import { FAMILIES, RELICS } from '../../src/shared/content/relics';
import { CarefulBot } from '../../workers/bots/careful';
import { play } from '../../workers/bots/play';
import { readMapDocument } from '../../workers/formats/map-reader';
import { PlayerQueries } from '../../workers/game/queries/player-queries';
import { Random } from '../../workers/random';
import { Run } from '../../workers/run';
import { scenario } from '../fixtures/scenario';

function firstCommand({ world, view }, habit = null) {
  const { queries } = new Run(world);
  return new CarefulBot(Random.named('test'), habit).next({ view: { ...view, ...queries.view }, queries });
}

function outcomeOn(picture, options, family) {
  const game = scenario(picture, { isMap: true, ...options });
  return { game, ...play(game.run, 'careful', undefined, family) };
}

describe('at a shrine', () => {
  test('it buys all the relics that it can afford', () => {
    const { result, relics } = outcomeOn('< > @ . _', {
      shards: 2 * RELIC_PRICE + RELIC_PRICE_RISE,
      hero: 'wrestler',
    });
    expect([result, relics.length]).toEqual(['won', 2]);
  });

  test('given a family, it buys no other', () => {
    const bought = FAMILIES.flatMap((family) =>
      outcomeOn('< > @ . _', { shards: 99 }, family).relics.map((name) => RELICS[name].family === family),
    );
    expect(bought).toEqual([true, true, true]);
  });

  test('badly hurt, it buys the cure before a relic', () => {
    const { game, relics } = outcomeOn('< > @ . _', {
      shards: Math.max(CURE.price, RELIC_PRICE),
      health: 2,
      hero: 'wrestler',
    });
    expect(relics).toEqual([]);
    expect(game.hero.health).toBeGreaterThan(2);
  });

  test.each([
    [0, 0],
    [4, 1],
  ])('with %i more maximum health than usual, it pays with it %i times', (extraHealth, count) => {
    const game = scenario('< > @ . _', { isMap: true, hero: 'wrestler' });
    game.hero.extraHealth = extraHealth;
    expect(play(new Run(game.world), 'careful').relics).toHaveLength(count);
  });
});

/** A run on a hall with one shut room, which holds a Guard and this terrain. */
function besideRoom(terrain, health) {
  const level = readMapDocument({
    format: 'hexdelve-map',
    version: 1,
    terrain: ['#########', '#..#....#', `#<.+...${terrain}#`, '#>.#....#', '#########'],
    hero: { items: [] },
    units: [{ at: [6, 1], kind: 'guard' }],
  });
  const run = Run.start({ seed: 'room', level });
  run.world.hero.health = health;
  return play(new Run(run.world), 'careful');
}

test('it enters a room and clears it, though the stairs are open and its health is low', () => {
  expect(besideRoom('.', 3)).toMatchObject({
    result: 'won',
    rooms: [{ depth: 1, guardian: false, par: expect.any(Number), turns: expect.any(Number), hurt: false }],
  });
});

test.each([
  [8, 1],
  [3, 0],
])('with %i health, it fights for %i vaults', (health, count) => {
  const { result, rooms, vaultsOpened } = besideRoom('$', health);
  expect([result, rooms.length, vaultsOpened]).toEqual(['won', count, count]);
});

test.each([
  [10, 'frenzy'],
  [3, 'chase'],
])('with %i health, it descends under the omen %s', (health, omen) => {
  const game = scenario('< @ >', { health });
  game.world.floor.omens = ['chase', 'frenzy'];
  expect(firstCommand(game)).toEqual({ type: 'descend', omen });
});

test('on a cache with a full pack, it swaps its worst item for a better one', () => {
  const game = scenario('< > @ . !', { isMap: true, items: ['mend', 'mend', 'lure', 'mend'] });
  game.world.floor.stocks = [{ cell: 4, item: 'flash' }];
  play(game.refreshed().move(4).run, 'careful');
  expect(game.world.run.items).toEqual(['mend', 'mend', 'mend', 'flash']);
});

test('it spends from a full pack an item that it would keep as its last', () => {
  const picture = '@ : : : g g .';
  const commandWith = (items) => firstCommand(scenario(picture, { items, hero: 'wrestler' })).type;
  expect(commandWith(['firepot', 'lure', 'lure', 'lure'])).toBe('use');
  expect(commandWith(['firepot'])).not.toBe('use');
});

test('of two ways to kill, it takes the one that pays', () => {
  const game = scenario('@2 g2 0', { g: { health: 1 } });
  expect(firstCommand(game)).toMatchObject({ action: 'shove' });
});

test('hasty never looks into the monsters’ next phase, as careful does', () => {
  const forecast = vi.spyOn(PlayerQueries.prototype, 'forecast');
  firstCommand(scenario('@ . g'), 'rushes');
  expect(forecast).not.toHaveBeenCalled();
  firstCommand(scenario('@ . g'));
  expect(forecast).toHaveBeenCalled();
  forecast.mockRestore();
});

test('it gets past a Ballista that it cannot reach, and does not keep ducking out of its sight', () => {
  const picture = `
    < @ . . # # # # # # #
     # # # . # # # # # # #
    # # # . . . . . . : b
     # # # # # # # # . # #
    # # # # # # # # > # #`;
  const { result, turns } = outcomeOn(picture, { b: 'ballista', hero: 'wrestler' });
  expect(result).toBe('won');
  expect(turns).toBeLessThan(12);
});

test('it takes on a hunter that follows it along the top of a cliff, before it explores', () => {
  const picture = `
    <  .  @  .  .
     #  g2 2  2  #
    #  #  !2 >2 #`;
  const game = scenario(picture, { hero: 'wrestler' });
  game.send({ type: 'wait' });
  expect(game.view.status.threatened).toBe(false);
  expect(firstCommand(game)).toMatchObject({ type: 'act', target: game.world.monsters.all[0].cell });
});
