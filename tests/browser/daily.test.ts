import { expect, inject, test } from 'vitest';
import { HEROES } from '../../src/shared/content/heroes';
import { TWISTS } from '../../src/shared/content/twists';
import { NO_MERITS, scoreOf } from '../../src/shared/score';
import { Run } from '../../workers/run';
import { CARD } from '../fixtures/card';
import { dailies } from '../fixtures/dailies';
import { scenario } from '../fixtures/scenario';
import { enterRun } from './support/arena';
import { seriousFaults } from './support/axe';
import { Keeper } from './support/keeper';
import { useChromium } from './support/page';

const open = useChromium({ webgpu: false });
const PHONE = { width: 360, height: 640 };
const MOST_INPUTS = 40;
const KEYS = { explore: 'o', enter: 'y', wait: 'Space' };

/** A player who goes into the first room, and then only waits. */
function rehearse(daily) {
  const run = Run.start(daily);
  const inputs = [];
  while (!run.state.ending && inputs.length < MOST_INPUTS) {
    const { fight, choices } = run.queries.view.status;
    const command = fight ? { type: 'wait' } : (choices[0]?.command ?? { type: 'explore' });
    const preview = run.preview(command);
    if (!preview.ok || !KEYS[command.type]) break;
    inputs.push({ key: KEYS[command.type], isFatal: preview.value.fatal });
    run.send(command);
  }
  return { ...daily, inputs, state: run.state };
}

function setDate(page, seed) {
  return page.evaluateOnNewDocument(
    (noon) => {
      window.Date = class extends Date {
        constructor(time = noon) {
          super(time);
        }
      };
    },
    `${seed.split(' ')[1]}T12:00Z`,
  );
}

async function copyResult(player) {
  await player.press('Copy result');
  await player.read('.daily-result [role=status]', /Copied/);
  return player.page.evaluate(() => navigator.clipboard.readText());
}

test('a daily, from the title to its copied result, which a deletion and a retry leave as it is', async () => {
  const { seed, hero, twist, inputs, state } = dailies()
    .map(rehearse)
    .filter(({ state }) => state.ending)
    .sort((one, other) => one.inputs.length - other.inputs.length)[0];
  const terms = `${HEROES[hero].title}, ${TWISTS[twist].title}`;
  const { total } = scoreOf({ ...state, difficulty: 0 });

  const player = new Keeper(
    await open(`${inject('game')}?view=text`, { prepare: (page) => setDate(page, seed) }),
  );
  const { page } = player;
  await page
    .browserContext()
    .overridePermissions(inject('game'), ['clipboard-read', 'clipboard-sanitized-write']);
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await player.read('.todays-daily', new RegExp(terms));
  await player.press('Daily dungeon');
  expect(await player.ready()).toMatchObject({ hero: { kind: hero }, floor: { twist } });
  await player.notice(/your first attempt/);

  await player.choose('Workshop');
  await page.waitForSelector('.workshop-tabs');
  await page.waitForSelector('.text-board .ground');
  await player.press('Play');
  await player.ready();
  for (const { key, isFatal } of inputs) {
    await player.command(async () => {
      await page.keyboard.press(key);
      if (isFatal) await player.press('Do it anyway');
    });
  }
  await player.read('.final-score .total', new RegExp(`^Score${total}$`));
  const result = await copyResult(player);
  expect(result.split('\n')).toEqual([
    `Hexdelve ${seed}: ${terms}`,
    `Died on floor 1, turn ${state.turn - 1}. Score ${total}.`,
    'Its floors were seen in the workshop.',
    `${inject('game')}?${new URLSearchParams({ seed })}`,
  ]);
  expect(await seriousFaults(page)).toEqual([]);

  for (const button of ['Another hero', 'Runs', 'Delete', 'Delete for good']) await player.press(button);
  await player.read('.run-reports', /has been deleted/);
  await player.press('Close');
  await player.press('Daily dungeon');
  await player.notice(/practice/);
  await player.command(() => player.press('Wait'));
  await page.goto(`${inject('game')}?view=text`);
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await player.press(`Result: ${total}`);
  expect(await copyResult(player)).toBe(result);
});

test('a win shows its card and its sum, and its best is on the title and goes through Export and Import', async () => {
  const { run, world } = scenario('@2 h2 .', { h: { kind: 'forgeTyrant', health: 1 }, depth: 9 });
  world.run.merits = { ...NO_MERITS, rooms: CARD };
  const player = new Keeper((await enterRun(open, run, { query: 'view=text', viewport: PHONE })).page);
  await player.page.keyboard.press('n');
  await player.page.keyboard.down('Shift');
  await player.page.keyboard.press('Enter');
  await player.page.keyboard.up('Shift');
  expect(await player.read('.victory .final-score')).toBe(
    'Rooms cleared6 × 100600Par made4 × 50200Medals, for under par2 × 2550Rooms unhurt3 × 2575Score925' +
      'A new best for the Delver at difficulty 0.',
  );
  expect(await player.page.$$('.victory .run-card .room-mark')).toHaveLength(CARD.length);
  expect(await player.page.$eval('.victory', (dialog) => dialog.scrollTop)).toBe(0);
  expect(await seriousFaults(player.page)).toEqual([]);

  await player.press('Another hero');
  await player.read('.start .best', /Best: 925$/);
  for (const button of ['Delver, difficulty 0', 'Corsair', 'Close']) await player.press(button);
  await player.read('.start .best', /none/);
  await player.press('Runs');
  await player.page.locator('.score-lists summary').click();
  expect(await seriousFaults(player.page)).toEqual([]);
  await player.read('.score-lists tbody', /925, won/);
  const { name, bytes } = await player.download('Export scores');

  const fresh = await Keeper.enter(open);
  await fresh.openRuns();
  await fresh.upload(name, bytes);
  await fresh.read('.run-reports', /hexdelve.scores.json.gz has been added/);
  for (const button of ['Close', 'Menu', 'Start screen']) await fresh.press(button);
  await fresh.read('.start .best', /Best: 925$/);
});
