import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { ITEM_NAMES } from '../../src/shared/content/items';
import { MONSTER_NAMES } from '../../src/shared/content/monsters';
import { RELIC_NAMES } from '../../src/shared/content/relics';
import { applyPatch, STATE_NAMES } from '../../src/shared/protocol/view';
import { attempt } from '../../src/shared/refusal';
import { play } from '../../workers/bots/play';
import { RandomBot } from '../../workers/bots/random';
import { Random } from '../../workers/random';
import { Run } from '../../workers/run';
import { sampleOr } from '../fixtures/sample';
import { scenario } from '../fixtures/scenario';

const SIDE = 5;
const PLAIN = ['2', '2', '2', '2', '2', '2', '3', '3', '1', '1', '0', '~', ':'];
const TOKENS = [...PLAIN, ...PLAIN, '&2', '&3', '[2', '[3', ']2', '-3', '/2', '^2', '|2', ';1', '}1'];

/** A crowded room. Nothing in it is opaque, and its heights hide little. */
function brawl(seed) {
  const random = Random.named('brawl', seed);
  const tokens = Array.from({ length: SIDE * SIDE }, () => random.pick(TOKENS));
  const places = random.shuffled([...tokens.keys()]);
  const cast = {};
  for (const [index, letter] of [...'@abcd'].entries()) {
    tokens[places[index]] = `${letter}${random.between(1, 3)}`;
    if (index > 0)
      cast[letter] = {
        kind: random.pick(MONSTER_NAMES),
        state: random.pick(['asleep', 'patrol', 'hunt', 'hunt', 'flee']),
      };
  }
  const picture = Array.from({ length: SIDE }, (_, row) =>
    tokens.slice(row * SIDE, (row + 1) * SIDE).join(' '),
  ).join('\n');
  const relics = random
    .shuffled(RELIC_NAMES)
    .slice(0, 8)
    .filter((relic) => relic !== 'grapnel');
  const items = random.shuffled(ITEM_NAMES).slice(0, 4);
  const game = scenario(picture, { hero: random.pick(HERO_NAMES), relics, items, ...cast });
  return { game, bot: new RandomBot(random) };
}

const nextCommand = (bot, run) => bot.next({ view: applyPatch(null, run.wholeView()), queries: run.queries });

test('a preview equals the outcome', () => {
  let compared = 0;
  const property = fc.property(fc.nat(), (seed) => {
    const { game, bot } = brawl(seed);
    for (let count = 0; count < 25 && !game.view.status.ending; count++) {
      // A scenario makes the comparison itself.
      compared += game.send(nextCommand(bot, game.run)).preview.effects.length;
    }
  });
  fc.assert(property, { seed: 1, numRuns: sampleOr(30, 150) });
  expect(compared).toBeGreaterThan(sampleOr(200, 1000));
});

test('the same seed and commands give the same hashes, previewed or not, saved or not', () => {
  const property = fc.property(fc.string({ minLength: 1 }), fc.constantFrom(...HERO_NAMES), (text, hero) => {
    const setup = { seed: `x${text}`, hero };
    const first = Run.start(setup);
    const steps = [];
    play(first, 'random', (command, update) => steps.push({ command, update, hash: first.hash() }));

    let second = Run.start(setup);
    let view = applyPatch(null, second.wholeView());
    for (const [index, { command, update, hash }] of steps.slice(0, 150).entries()) {
      if (index % 10 === 9) second = Run.restore(second.snapshot());
      expect(JSON.stringify(second.send(command).value)).toBe(JSON.stringify(update));
      expect(second.hash()).toBe(hash);
      view = applyPatch(view, JSON.parse(JSON.stringify(update.patch)));
    }
    expect(view).toEqual(applyPatch(null, second.wholeView()));
  });
  fc.assert(property, { seed: 1, numRuns: sampleOr(3, 6) });
});

test('a fight in any state is restored exactly', () => {
  const states = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const { game, bot } = brawl(seed);
    for (let count = 0; count < 20 && !game.run.state.ending; count++) {
      const restored = Run.restore(game.run.snapshot());
      const command = nextCommand(bot, game.run);
      expect(restored.send(command)).toEqual(game.run.send(command));
      expect(restored.hash()).toBe(game.run.hash());
      for (const { mind } of game.world.monsters.all) states.add(mind.state);
    }
  }
  expect([...states].sort()).toEqual(STATE_NAMES.toSorted());
});

/** Every [holder, key] of a snapshot, but only a few of its cells. */
function slotsOf(holder, random) {
  const keys = ArrayBuffer.isView(holder)
    ? [random.between(0, SIDE * SIDE), random.between(0, SIDE * SIDE)]
    : Object.keys(holder);
  return keys.flatMap((key) => [
    [holder, key],
    ...(holder[key] && typeof holder[key] === 'object' ? slotsOf(holder[key], random) : []),
  ]);
}

test('a mutated snapshot is refused, or plays on without an exception', () => {
  const random = Random.named('mutations');
  const values = [
    0,
    1,
    2,
    7,
    24,
    39,
    -1,
    1e9,
    0.5,
    '',
    null,
    undefined,
    true,
    false,
    [],
    {},
    ...STATE_NAMES,
    'guard',
    'desperate',
  ];
  const tally = { refused: 0, played: 0 };
  for (let seed = 0; seed < sampleOr(10, 30); seed++) {
    const { game, bot } = brawl(seed);
    for (let count = 0; count < 4 && !game.run.state.ending; count++)
      game.run.send(nextCommand(bot, game.run));
    for (let mutation = 0; mutation < 50; mutation++) {
      const snapshot = game.run.snapshot();
      const [holder, key] = random.pick(slotsOf(snapshot, random));
      const alike = values.filter((value) => typeof value === typeof holder[key]);
      holder[key] = random.pick(random.chance(80) ? alike : values);
      const { ok, value: run } = attempt(() => Run.restore(snapshot));
      tally[ok ? 'played' : 'refused']++;
      for (let count = 0; ok && count < 6 && !run.state.ending; count++) {
        expect(run.send(nextCommand(bot, run)).ok).toBe(true);
        expect(run.brokenInvariant()).toBeNull();
      }
    }
  }
  expect(Math.min(tally.refused, tally.played)).toBeGreaterThan(sampleOr(100, 300));
});
