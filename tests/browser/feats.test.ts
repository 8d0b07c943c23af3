import { expect, test } from 'vitest';
import { scenario, windingUp } from '../fixtures/scenario';
import { enterRun } from './support/arena';
import { seriousFaults } from './support/axe';
import { useChromium } from './support/page';

const open = useChromium({ webgpu: false });
const WEAK = { kind: 'guard', state: 'stunned', health: 1 };
/** A wait bursts the keg, which kills four. */
const KEG = '. . . m m\ng @ m ] m\n. . . . .';

test('a feat is told in play, and its kit is played from the menu and kept from run to run', async () => {
  const player = await enterRun(open, scenario(KEG, { m: WEAK }).run, { query: 'view=text' });
  const { page } = player;
  await player.command(() => page.keyboard.press('Space'));
  await player.read('.notice', /Clearout.*Titan/);

  await player.choose('Feats and kits');
  await player.read('dialog', /earned 1 of 12/);
  expect(await page.$$eval('.feat', (all) => all.map(({ localName }) => localName))).toEqual([
    'button',
    ...Array(11).fill('div'),
  ]);
  expect(await seriousFaults(page)).toEqual([]);
  await page.click('button.feat');
  await page.waitForFunction(() => hexdelve.current.value?.mode.view?.floor.kit === 'titan');
  expect(page.url()).toContain('seed=test&kit=titan');

  await page.reload();
  expect((await player.ready()).hero).toMatchObject({ kind: 'wrestler', relics: ['quakeBoots'] });
  const before = await page.evaluateHandle(() => hexdelve.current.value.mode);
  await player.press('New dungeon');
  await page.waitForFunction(
    (old) => hexdelve.current.value?.mode.view && hexdelve.current.value.mode !== old,
    {},
    before,
  );
  expect((await player.ready()).floor.kit).toBe('titan');
  expect(page.url()).not.toContain('seed=test');
  const link = await page.evaluate(() => hexdelve.current.value.mode.place().link.value);
  expect(link).toMatchObject({ hero: 'wrestler', kit: 'titan' });
});

test('an ending offers the kit that the run earned, and names the nearest feat', async () => {
  const { run } = scenario(KEG, { m: WEAK, g: windingUp(), health: 3 });
  const player = await enterRun(open, run, { query: 'view=text' });
  const { page } = player;
  await page.evaluate(async () => {
    const { connection, router } = hexdelve;
    await connection.call(async ({ play }) => {
      while ((await play.send({ type: 'wait' })).ok);
    });
    await router.reopen();
  });
  await player.read('dialog .feats', /Play as the Titan.*Arson.*4 of 5/);
  expect(await seriousFaults(page)).toEqual([]);
  await page.click('button.feat');
  await page.waitForFunction(() => hexdelve.current.value?.mode.view?.floor.kit === 'titan');
});
