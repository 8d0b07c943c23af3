import { expect, test } from 'vitest';
import { Run } from '../../workers/run';
import { scenario } from '../fixtures/scenario';
import { enterRun } from './support/arena';
import { useChromium } from './support/page';

const open = useChromium();

/** How each device steps to the cell on the hero's right, presses a button, and asks for the omens. */
const DEVICES = {
  mouse: {
    viewport: { width: 800, height: 600 },
    step: async (player, cell) => player.page.mouse.click(...(await player.locate(cell))),
    press: (player, name) => player.press(name),
    descend: (player) => player.press('Descend'),
  },
  keys: {
    viewport: { width: 640, height: 360 },
    step: ({ page }) => page.keyboard.press('KeyD'),
    async press(player, name) {
      const button = await player.button(name);
      for (let tabs = 0; !(await button.evaluate((wanted) => wanted.matches(':focus'))); tabs++) {
        expect(tabs, name).toBeLessThan(40);
        await player.page.keyboard.press('Tab');
      }
      await player.page.keyboard.press('Enter');
    },
    descend: ({ page }) => page.keyboard.press('g'),
  },
  touch: {
    viewport: { width: 360, height: 640, hasTouch: true, isMobile: true },
    step: async (player, cell) => player.tap(...(await player.locate(cell))),
    press: async (player, name) => (await player.button(name)).tap(),
    descend: async (player) => (await player.button('Descend')).tap(),
  },
};

const CASES = ['3D', 'text'].flatMap((view) => Object.keys(DEVICES).map((device) => [device, view]));

test.each(CASES)('a shrine, a cache, a vault and the omens work by %s in the %s view', async (name, view) => {
  const { world, run } = scenario('< @ _ ! $ > $', {
    shards: 20,
    items: ['smoke', 'blink', 'smoke', 'gale'],
  });
  world.floor.omens = ['chase', 'throng'];
  const device = DEVICES[name];
  const player = await enterRun(open, Run.restore(run.snapshot()), {
    query: view === 'text' ? 'view=text' : '',
    viewport: device.viewport,
    prepare: (page) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]),
  });
  const { page } = player;
  expect((await page.$('#stage > canvas')) !== null).toBe(view === '3D');
  const press = (button) => device.press(player, button);
  const stepOn = async () => {
    await player.settled();
    const { hero } = await player.view();
    await player.command(() => device.step(player, hero.cell + 1));
    return (await player.view()).status.choices[0];
  };

  const relic = await stepOn();
  await press(relic.title);
  await player.read('.preview-line', new RegExp(`^${relic.title}\\. `));
  await player.command(() => press(`Buy for ${relic.shards} shards: ${relic.title}`));
  expect((await player.view()).hero).toMatchObject({ relics: [relic.name], shards: 20 - relic.shards });

  const swap = await stepOn();
  await press(swap.title);
  await player.command(() => press(`Swap: ${swap.title}`));
  expect((await player.view()).hero.items.at(-1)).toBe(swap.name);

  const vault = await stepOn();
  await press(vault.title);
  await press(`Open: ${vault.title}`);
  await player.command(() => press('Do it anyway'));
  expect((await player.view()).hero.relics).toEqual([relic.name, vault.name]);

  const omen = await stepOn();
  await device.descend(player);
  await player.read('.preview-text', /^Choose an omen/);
  await player.read('.omens', /^You have not opened this floor’s vault/);
  const omenButton = await player.read('.omens button', new RegExp(`^Descend: ${omen.title}`));
  await player.command(() => press(omenButton), { settle: false });
  expect((await player.view()).floor).toMatchObject({ depth: 2, omen: omen.name });
});
