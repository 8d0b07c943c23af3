import { expect, inject, test } from 'vitest';
import { drawnMap } from '../fixtures/drawn-map';
import { enterArena } from './support/arena';
import { useChromium } from './support/page';
import { Player } from './support/player';
import { Workshopper } from './support/workshopper';

const open = useChromium({ webgpu: false });
const { cells, at } = drawnMap('> . a < g . .');
const level = { cells, units: [{ cell: at.g[0], facing: 1, kind: 'guard' }] };
const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };

async function besideFoe() {
  const player = await enterArena(open, { level, query: '&view=text' });
  player.page.setDefaultTimeout(20_000);
  const [x, y] = await player.locate(at.g[0]);
  return { player, page: player.page, x, y, turn: async () => (await player.view()).status.turn };
}

const previewOf = (page) => page.evaluate(() => document.querySelector('.preview-text')?.textContent ?? '');

test('Ctrl+click examines, as a right click does on a Mac', async () => {
  const { player, page, x, y, turn } = await besideFoe();
  await page.keyboard.down('Control');
  await page.mouse.click(x, y);
  await page.keyboard.up('Control');
  await player.read('.examination', /Guard/);
  expect(await turn()).toBe(1);
  await player.command(() => page.mouse.click(x, y));
  expect(await turn()).toBe(2);
});

test('a pen previews with its first tap and commits with its second, however quick', async () => {
  const { player, page, x, y, turn } = await besideFoe();
  const session = await page.createCDPSession();
  const send = (type, more) =>
    session.send('Input.dispatchMouseEvent', { type, x, y, pointerType: 'pen', ...more });
  const tap = async (clickCount) => {
    // Sent together, or on a busy machine the tap would last as long as a long press.
    await Promise.all(
      ['mousePressed', 'mouseReleased'].map((type) => send(type, { button: 'left', clickCount })),
    );
    // A pen that is lifted out of range leaves the board.
    await send('mouseMoved', { y: 1 });
  };
  await tap(1);
  await player.read('.preview-text', /Press again/);
  expect(await turn()).toBe(1);
  await player.command(() => tap(2));
  expect(await turn()).toBe(2);
});

test('a preview comes back when the mouse moves after Esc, and when an action is put away', async () => {
  const { player, page, x, y } = await besideFoe();
  await page.mouse.move(x, y);
  await player.read('.preview-text', /Strike the Guard/);
  await page.keyboard.press('Escape');
  await expect.poll(() => previewOf(page)).not.toContain('Strike the Guard');
  await page.mouse.move(x + 1, y);
  await player.read('.preview-text', /Strike the Guard/);

  for (const putAway of [
    () => page.keyboard.press('Digit2'),
    () => page.mouse.click(x, y, { button: 'right' }),
  ]) {
    await page.keyboard.press('Digit2');
    await player.read('.preview-text', /Shove the Guard/);
    await putAway();
    await player.read('.preview-text', /Strike the Guard/);
  }
});

test('a double click that wobbles walks, and does not also wait', async () => {
  const { cells, at } = drawnMap('> . a < . . .');
  const player = await enterArena(open, { level: { cells, units: [] }, query: '&view=text' });
  const { mouse } = player.page;
  await player.command(async () => mouse.click(...(await player.locate(at.a[0]))));
  const [x, y] = await player.locate(at.a[0]);
  await mouse.move(x + 1, y);
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await player.read('.preview-text', /Press again/);
});

test('a Mac’s keys are named with Command', async () => {
  const prepare = (blank) => blank.setUserAgent('Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)');
  const player = new Player(await open(inject('game'), { prepare }));
  await player.button('Play');
  await player.page.keyboard.press('?');
  expect(await player.read('.key-table button[aria-label^="Save the map:"]')).toBe('⌘S');
});

test('on a phone, no field has type so small that iOS would zoom in on it', async () => {
  const user = await Workshopper.enter(open, 'seed=fields&view=text', { viewport: PHONE });
  const sizes = new Map();
  const measure = async () => {
    const found = await user.page.$$eval('select, textarea, input:is([type=text], [type=number])', (fields) =>
      fields.map((field) => [field.type, Number.parseFloat(getComputedStyle(field).fontSize)]),
    );
    for (const [type, size] of found) sizes.set(type, Math.min(size, sizes.get(type) ?? size));
  };
  for (const tab of await user.page.$$('[role=tab]')) {
    await tab.tap();
    await user.page.waitForFunction((chosen) => chosen.ariaSelected === 'true', {}, tab);
    await measure();
  }
  await user.press('Menu');
  await user.press('Settings');
  await user.page.waitForSelector('dialog select');
  await measure();
  expect([...sizes.keys()]).toEqual(expect.arrayContaining(['text', 'number', 'select-one']));
  expect([...sizes].filter(([, size]) => size < 16)).toEqual([]);
});
