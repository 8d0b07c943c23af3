import { expect, test } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { ITEM_NAMES } from '../../src/shared/content/items';
import { MONSTER_NAMES } from '../../src/shared/content/monsters';
import { RELIC_NAMES } from '../../src/shared/content/relics';
import { LAYERS, UNKNOWN_WORD, withLayer } from '../../src/shared/grid/cells';
import { CONTENT } from '../../workers/content/content';
import { isAccountedFor } from '../../workers/game/rules/sightings';
import { worldOf } from '../../workers/game/rules/snapshot';
import { Random } from '../../workers/random';
import { Run } from '../../workers/run';
import { commandsOf, recordedRun } from '../fixtures/recorded-run';
import { asleep, scenario, windingUp } from '../fixtures/scenario';

const WAIT = { type: 'wait' };
const SIDE = 7;

/** A walled room of rough ground, all of it known, with the hero and a few hunters. */
function anyFight(random) {
  const level = () => random.pick([1, 1, 1, 1, 2, 2, 0, 3]);
  const tokens = Array.from({ length: SIDE * SIDE }, () =>
    random.chance(10) ? random.pick(['~', ':', '=', 'O1']) : `${level()}`,
  );
  const letters = [...'abcdef'].slice(0, random.between(2, 6));
  const places = random.shuffled([...tokens.keys()]);
  for (const [index, letter] of ['@', ...letters].entries()) tokens[places[index]] = `${letter}${level()}`;
  const wall = '# '.repeat(SIDE + 2);
  const rows = Array.from(
    { length: SIDE },
    (_, row) => `# ${tokens.slice(row * SIDE, (row + 1) * SIDE).join(' ')} #`,
  );
  return scenario([wall, ...rows, wall].join('\n'), {
    hero: random.pick(HERO_NAMES),
    relics: random.shuffled(RELIC_NAMES).slice(0, random.between(0, 4)),
    items: [random.pick(ITEM_NAMES)],
    ...Object.fromEntries(letters.map((letter) => [letter, random.pick(MONSTER_NAMES)])),
  });
}

function anyCommand({ queries }, random) {
  const { reach, hero } = queries.view;
  const moves = reach.filter((to) => to !== hero.cell).map((to) => ({ type: 'move', to }));
  const actions = queries.options().filter(({ type }) => ['act', 'use', 'wait'].includes(type));
  return random.pick(moves.length > 0 && random.chance(30) ? moves : actions);
}

function playTurn(run, command) {
  for (const each of command.type === 'move' ? [command, WAIT] : [command])
    expect(run.send(each).ok).toBe(true);
}

/** Plays every walk and action for real, each in a copy of the run. */
function canStayUnhurt(run) {
  const { reach, hero } = run.queries.view;
  const snapshot = run.snapshot();
  const walks = reach.map((to) => (to === hero.cell ? WAIT : { type: 'move', to }));
  return [...walks, ...run.queries.openings()].some((command) => {
    const world = worldOf(CONTENT, snapshot);
    const vigour = () => world.hero.health + world.hero.behaviour.stats.spareHealth;
    const before = vigour();
    playTurn(new Run(world), command);
    return vigour() >= before;
  });
}

test('when nothing unseen takes part, the forecast is what then happens, and so is its warning', () => {
  const counts = { turns: 0, marks: 0, cornered: 0, free: 0 };
  for (let seed = 0; seed < 100; seed++) {
    const random = Random.named('forecast', seed);
    const { run, world } = anyFight(random);
    const isAllSeen = () => world.monsters.all.every(({ sighted }) => sighted);
    for (let turn = 0; turn < 6 && !run.state.ending && run.queries.view.status.threatened; turn++) {
      const [command, wasAllSeen, hash] = [anyCommand(run, random), isAllSeen(), run.hash()];
      const { cornered, leastHarm, ...forecast } = run.forecast(command).value;
      expect(run.hash()).toBe(hash);
      playTurn(run, command);
      if (!wasAllSeen) continue;
      const { hero, monsters, marks } = run.queries.view;
      const where = `seed ${seed}, turn ${turn}: ${JSON.stringify(command)}`;
      const living = monsters.filter(({ health }) => health > 0);
      expect(forecast, where).toEqual({ stop: hero.cell, health: hero.health, monsters: living, marks });
      counts.turns++;
      counts.marks += marks.length;
      if (!isAllSeen() || run.state.ending || marks.length === 0) continue;
      expect(cornered, where).toBe(!canStayUnhurt(run));
      expect(leastHarm > 0, where).toBe(cornered);
      counts[cornered ? 'cornered' : 'free']++;
    }
  }
  expect(Math.min(counts.turns / 20, counts.marks / 20, counts.cornered, counts.free)).toBeGreaterThan(5);
});

test('the forecast is the same whatever monsters and ground are unseen', () => {
  const recording = recordedRun('forecast', { commands: 150 });
  const [run, random] = [Run.start(recording), Random.named('unseen')];
  let removed = 0;
  for (const command of commandsOf(recording)) {
    if (run.queries.view.status.threatened) {
      const world = worldOf(CONTENT, run.snapshot());
      const strangers = world.monsters.all.filter((unit) => unit.id < 0 && !isAccountedFor(world, unit));
      for (const stranger of strangers) {
        world.monsters.remove(stranger);
        world.occupants.delete(stranger.cell);
      }
      removed += strangers.length;
      for (const [cell, word] of world.ground.cells.words.entries()) {
        if (world.memory.ground.cells.words[cell] === UNKNOWN_WORD)
          world.ground.set(cell, withLayer(word, LAYERS.elevation, random.between(0, 9)));
      }
      expect(new Run(world).forecast(command)).toEqual(run.forecast(command));
    }
    run.send(command);
  }
  expect(removed).toBeGreaterThan(50);
});

test('it warns of a dead end, which the preview calls harmless', () => {
  const game = scenario(
    `
    # # # # # # # #
     # @ a . . . g #
    # # # # # # # #`,
    { g: 'warden' },
  );
  expect(game.run.preview(WAIT).value.brief).toBe('Wait. You take no damage.');
  expect(game.run.forecast(WAIT).value).toMatchObject({ monsters: [{ cell: game.at.a }], cornered: true });
  expect(game.run.forecast({ type: 'descend' }).reason).toBe('You are not on the stairs down.');
});

test('a preview has one line beside its whole account, and an item shows its area', () => {
  const game = scenario('. @ g : .', { g: windingUp(), items: ['gale'] });
  const shove = game.run.preview({ type: 'act', action: 'shove', target: game.at.g }).value;
  expect(shove.brief).toBe('Shove the Guard. Kills it, for 1 shard. You take no damage.');
  expect(game.run.preview(WAIT).value.brief).toBe('Wait. You take 2.');
  expect(game.run.preview({ type: 'use', item: 'gale', target: game.hero.cell }).value.area).toEqual([
    0, 1, 2,
  ]);
});

test('a corner is priced by its best answer', () => {
  const game = scenario('# @ . . . . g #', { g: 'warden' });
  const { leastHarm } = game.run.forecast(WAIT).value;
  expect([leastHarm, game.wait(2).hero.health]).toEqual([3, 7]);
});

test('the one line names a victim that is not the target, and counts whoever would wake', () => {
  const game = scenario('. @ g h . m', { g: windingUp(), h: asleep('hound'), m: asleep() });
  const { brief, woken } = game.run.preview({ type: 'act', action: 'shove', target: game.at.g }).value;
  expect([brief, woken]).toEqual(['Shove the Guard. Deals 1. Wakes 2. You take 2.', [game.at.h, game.at.m]]);

  const crossfire = scenario('a . h @ g', { a: windingUp('archer'), h: 'hound', g: 'warden' });
  const strike = crossfire.run.preview({ type: 'act', action: 'strike', target: crossfire.at.g });
  expect(strike.value.brief).toMatch(/^Strike the Warden\. Kills the Hound/);
});

test('a sleeper that would hear the hero at the end of the turn counts as woken', () => {
  const game = scenario('@ . . . . . g', { g: asleep(), items: ['blink'] });
  const wokenAt = (target) => game.run.preview({ type: 'use', item: 'blink', target }).value.woken;
  expect([wokenAt(2), wokenAt(3)]).toEqual([[], [game.at.g]]);
});
