import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { DIFFICULTY_STEPS, STANDARD_MODIFIERS } from '../../src/shared/content/modifiers';
import { TWISTS } from '../../src/shared/content/twists';
import { elevationAt, Fog, fogAt, isKnown } from '../../src/shared/grid/cells';
import { attempt, Refusal } from '../../src/shared/refusal';
import { play } from '../../workers/bots/play';
import { readMapDocument } from '../../workers/formats/map-reader';
import { unpack } from '../../workers/formats/packed';
import { readRun } from '../../workers/formats/run-file';
import { Run } from '../../workers/run';
import { releasedBytes, releasedRun, restoreReleasedDatabase } from '../fixtures/release';
import { accepted, newProfile } from '../storage/browser-profile';

// A floor that was saved under the rules with hidden foes goes on as a hall.

const OF_FF364FA = ['fight-1', 'shrine-2', 'guardian-3', 'fight-5', 'guardian-9', 'smoke-map'];
const OF_6855E84 = [
  'fight',
  'guardian',
  'deep',
  'carrier',
  'hunters',
  'daily',
  'painted',
  'trophy',
  'last-floor',
];
const SAVES = [...OF_FF364FA, ...OF_6855E84.map((name) => `6855e84/${name}`)];
const WAIT = { type: 'wait' };

const documentOf = (name) => JSON.parse(gunzipSync(releasedBytes(`${name}.run.json.gz`)).toString());

/** A saved run of 6855e84 with changes to one of its monsters, which is returned as it then stands. */
function withMonster(name, id, changes) {
  const document = documentOf(`6855e84/${name}`);
  const { cell } = Object.assign(
    document.state.monsters.find((monster) => monster.id === id),
    changes,
  );
  return readRun(document).world.occupants.get(cell);
}

test.each(SAVES)('%s keeps its hero and every foe, with their health', async (name) => {
  const { state, recording } = documentOf(name);
  const seen = Object.assign({}, ...recording.steps.map(({ patch }) => patch));
  const run = await releasedRun(name);
  const [view, { monsters, waiting }] = [run.wholeView(), run.snapshot()];
  const gist = ({ id, kind, cell, health, maxHealth }) => ({ id, kind, cell, health, maxHealth });
  expect(view.hero).toMatchObject({ ...gist(seen.hero), relics: seen.hero.relics, items: seen.hero.items });
  expect(view.monsters.map(gist)).toEqual(expect.arrayContaining(seen.monsters.map(gist)));

  const living = (units) =>
    units
      .filter(({ health }) => health > 0)
      .map(({ kind, cell, health }) => `${kind} ${cell} ${health}`)
      .sort();
  expect(living([...monsters, ...waiting])).toEqual(living(state.monsters));
  const { cells } = run.world.ground;
  expect(waiting.filter(({ kind, cell }) => kind && isKnown(cells, cell))).toEqual([]);
  expect(view.cells.cells.every((cell) => fogAt(cells, cell) === Fog.clear)).toBe(true);
});

test.each(SAVES)('the marks in %s do what they show', async (name) => {
  const run = await releasedRun(name);
  const { hero, marks } = run.wholeView();
  const { effects } = accepted(run.preview(WAIT));
  const damage = effects.find(({ id }) => id === hero.id)?.damage ?? 0;
  expect(damage > 0).toBe(marks.some(({ cells }) => cells.includes(hero.cell)));
  run.send(WAIT);
  expect(run.world.hero.health).toBe(Math.max(0, hero.health - damage));
});

/** Whether a bot wins the run, or takes the stairs. */
async function finishesFloor(name, policy) {
  const run = await releasedRun(name);
  const { depth } = run.state;
  attempt(() =>
    play(run, policy, () => {
      if (run.state.depth > depth) throw new Refusal('That is enough.');
    }),
  );
  return run.state.depth > depth || run.state.ending?.result === 'won';
}

// The careful bot can back away from one foe for ever, where a player would go past it.
test.each(SAVES)('the floor of %s can be finished, which on floor 9 is a win', async (name) => {
  expect((await finishesFloor(name, 'careful')) || (await finishesFloor(name, 'hasty'))).toBe(true);
});

test('no door shuts on the saved floor, and a run whose guardian is dead takes its trophy and goes on to a win', async () => {
  const run = await releasedRun('6855e84/trophy');
  const [fightsAt, choices] = [new Set(), []];
  const { result } = play(run, 'careful', (_command, _update, { floor, status }) => {
    if (status.fight) fightsAt.add(floor.depth);
    if (floor.depth === 3) choices.push(...status.choices.map(({ kind }) => kind));
  });
  expect([result, [...fightsAt], run.state.merits.edition]).toEqual(['won', [4, 5, 6, 7, 8, 9], 1]);
  expect(choices).toContain('prize');
});

test('the ruleset is that of today’s difficulty and twist', async () => {
  const modifiersOf = async (name) => (await releasedRun(`6855e84/${name}`)).state.ruleset.modifiers;
  expect(await modifiersOf('guardian')).toEqual([...STANDARD_MODIFIERS, DIFFICULTY_STEPS[0]]);
  expect(await modifiersOf('daily')).toEqual([...STANDARD_MODIFIERS, TWISTS.spearRain.modifier]);
});

test('a guardian’s summons will die with it, and a hunter is an ordinary monster', async () => {
  const { monsters } = (await releasedRun('6855e84/guardian')).snapshot();
  expect(monsters.filter(({ summoner }) => summoner === 16).map(({ id }) => id)).toEqual([20, 21, 22]);
  expect(withMonster('hunters', 2, {}).traits).toEqual(['steadfast']);
});

test('a monster on unexplored ground waits there, unless it is awake or holds the hero’s item', () => {
  expect(withMonster('fight', -19, {})).toBeUndefined();
  expect(withMonster('fight', -19, { loot: 'gale' })).toMatchObject({ loot: 'gale' });
  expect(withMonster('daily', -14, {})).toMatchObject({ kind: 'sentry', id: 7 });
});

test('a Sentry still runs to raise the alarm, but a carrier only searches, and still holds its shards', () => {
  const { flight } = documentOf('6855e84/fight').state.monsters.find(({ id }) => id === 3);
  expect(withMonster('fight', 3, {})).toMatchObject({ mind: { state: 'flee' }, flight: flight.to });
  expect(withMonster('carrier', 8, { shards: 5 })).toMatchObject({
    mind: { state: 'search' },
    statuses: [],
    shards: 5,
  });
});

test('a run on a large map, stored as changes to a base, opens whole and gets a base of today’s version', async () => {
  await restoreReleasedDatabase('large', '6855e84/large-map-database.json.gz');
  const newTab = newProfile('large');
  const [{ id, seed }] = (await newTab().library.list()).runs;
  for (const turn of [3, 4, 5]) {
    const tab = newTab();
    expect(await tab.open({ seed, run: id })).toMatchObject({
      summary: { turn },
      patch: { hero: { cell: 603, health: 14, items: ['mend'] } },
      warning: null,
    });
    const { run } = tab.library.inPlay;
    expect(elevationAt(run.world.ground.cells, 302)).toBe(2);
    expect(
      run
        .snapshot()
        .waiting.map(({ kind, name }) => kind ?? name)
        .sort(),
    ).toEqual(['guard', 'hound', 'the far hall', 'the near hall', 'warden']);
    await tab.send([WAIT]);
  }
  const stored = await newTab().database.use((tables) => tables.getAll('snapshots'));
  const documents = await Promise.all(stored.map((bytes) => unpack(bytes)));
  expect(documents.map(({ state }) => state.waiting.length)).toEqual([5, 0, 0]);
});

test('a map may give a monster more health than its kind has', () => {
  const units = [{ at: [2, 0], kind: 'warden', health: 9 }];
  const level = readMapDocument({ format: 'hexdelve-map', version: 1, terrain: ['<...>'], units });
  expect(Run.start({ seed: 'map', level }).wholeView().monsters).toMatchObject([{ health: 9, maxHealth: 9 }]);
});

test('the ambush of an old map is sprung by its vault', async () => {
  const document = documentOf('6855e84/painted');
  document.state.hero.cell = 50;
  const run = readRun(document);
  expect(accepted(run.send({ type: 'open' })).patch.monsters.at(-1)).toMatchObject({
    kind: 'guard',
    cell: 51,
    state: 'hunt',
  });
});
