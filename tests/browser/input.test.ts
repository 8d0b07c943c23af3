import { expect, inject, test } from 'vitest';
import { foesOf } from '../../src/shared/protocol/view';
import { drawnMap } from '../fixtures/drawn-map';
import { LAYOUTS, layoutMap, strokeAt, strokeTyping } from '../fixtures/keyboard-layouts';
import { BRINK_AT, enterArena } from './support/arena';
import { useChromium } from './support/page';
import { Player } from './support/player';

const open = useChromium({ webgpu: false });
const [[A], [B], [GUARD]] = [BRINK_AT.a, BRINK_AT.b, BRINK_AT.g];

const click = async (player, cell) => player.page.mouse.click(...(await player.locate(cell)));
const cellWidth = async (player) => (await player.locate(B))[0] - (await player.locate(A))[0];

async function besideGuard() {
  const player = await enterArena(open);
  await player.command(() => click(player, B));
  return player;
}

/** Puppeteer's own keyboard is always a US one. */
async function press(page, { code, key, shiftKey }) {
  const session = await page.createCDPSession();
  for (const type of ['keyDown', 'keyUp'])
    await session.send('Input.dispatchKeyEvent', { type, code, key, modifiers: shiftKey ? 8 : 0 });
}

const keyButton = (action) => `.key-table button[aria-label^="${action}:"]`;

test.each(Object.keys(LAYOUTS))('on %s the keys that Help names play the game', async (layout) => {
  const prepare = (blank) =>
    blank.evaluateOnNewDocument((symbols) => {
      navigator.keyboard.getLayoutMap = async () => new Map(Object.entries(symbols));
    }, layoutMap(layout));
  const player = await enterArena(open, { prepare });
  const { page } = player;
  await press(page, strokeTyping(layout, '?'));
  const named = async (action) => strokeTyping(layout, await player.read(`${keyButton(action)} kbd`));
  const [right, upRight, left, undo, zoomOut] = await Promise.all(
    ['Step right', 'Step up and right', 'Step left', 'Undo a step', 'Zoom out'].map(named),
  );
  await player.press('Close');
  const heroAfter = async (stroke) => {
    await player.command(() => press(page, stroke));
    return (await player.view()).hero.cell;
  };

  const start = (await player.view()).hero.cell;
  expect(await heroAfter(right)).toBe(start + 1);
  expect(await heroAfter(left)).toBe(start);
  expect(await heroAfter(undo)).toBe(start + 1);
  // With no foe there, a shove is a step.
  expect(await heroAfter(strokeAt(layout, upRight.code, true))).toBe(start + 1 - 8);
  const before = await cellWidth(player);
  await press(page, zoomOut);
  await player.settled();
  expect(await cellWidth(player)).toBeLessThan(before);
});

test('where the browser does not tell the layout, a label is corrected when its key is pressed', async () => {
  const prepare = (blank) => blank.evaluateOnNewDocument(() => delete Navigator.prototype.keyboard);
  const player = await enterArena(open, { prepare });
  await press(player.page, strokeAt('AZERTY', 'KeyW'));
  await press(player.page, strokeTyping('AZERTY', '?'));
  expect(await player.read(`${keyButton('Step up and left')} kbd`)).toBe('Z');
});

test.each([
  ['Windows', { modifierNumLock: true }],
  ['Linux', { modifierNumLock: true, shiftKey: true }],
])('Shift with the number pad shoves, as %s reports it', async (_, modifiers) => {
  const player = await besideGuard();
  const stroke = { code: 'Numpad6', key: 'ArrowRight', ...modifiers };
  await player.command(() =>
    player.page.evaluate((init) => dispatchEvent(new KeyboardEvent('keydown', init)), stroke),
  );
  expect(foesOf(await player.view())).toEqual([]);
});

test("Shift previews a shove at the keyboard's cursor, wherever the mouse is", async () => {
  const player = await besideGuard();
  await player.page.mouse.move(...(await player.locate(A)));
  await player.page.keyboard.press('n');
  await player.page.keyboard.down('Shift');
  await player.read('.preview-text', /Shove the Guard/);
  await player.command(() => player.page.keyboard.press('Enter'));
  expect(foesOf(await player.view())).toEqual([]);
});

test('a double click that removes a foe does not also walk', async () => {
  const player = await besideGuard();
  const { keyboard, mouse } = player.page;
  await keyboard.down('Shift');
  await player.command(() => click(player, GUARD));
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await player.read('.preview-text', /no longer there/);
  expect((await player.view()).hero.cell).toBe(B);
});

test('a trackpad pinch zooms by as much as the fingers move, and a wheel notch only a little', async () => {
  const player = await enterArena(open);
  const zoomOf = async (deltaY) => {
    const before = await cellWidth(player);
    await player.page.evaluate(
      (init) => {
        hexdelve.current.value.page.board.element.dispatchEvent(new WheelEvent('wheel', init));
      },
      { deltaY, ctrlKey: true },
    );
    await player.settled();
    return (await cellWidth(player)) / before;
  };
  expect(await zoomOf(100 * Math.log(1.5))).toBeCloseTo(1 / 1.5, 1);
  expect(await zoomOf(-120)).toBeCloseTo(1.2, 1);
});

test('keys rebound in two tabs are both kept, and a key that is taken is reported', async () => {
  const first = await open(inject('game'));
  const second = await open(inject('game'), { context: first.browserContext() });
  const openHelp = async (page) => {
    await page.bringToFront();
    await new Player(page).button('Play');
    await page.keyboard.press('?');
    await page.waitForSelector('.key-table');
  };
  const rebind = async (page, action, key) => {
    await page.bringToFront();
    await page.click(keyButton(action));
    await page.keyboard.press(key);
    await page.evaluate(() => hexdelve.connection.call(({ settings }) => settings.read()));
  };
  await openHelp(first);
  await openHelp(second);
  await rebind(first, 'Wait', 'p');
  await rebind(second, 'Pack', 'o');
  expect(await new Player(second).read('dialog [role=alert]')).toMatch(/O was taken from “Explore”.*no key/);

  await second.reload();
  await openHelp(second);
  const shown = (action) => second.$eval(keyButton(action), (button) => button.textContent);
  expect(await Promise.all(['Wait', 'Pack', 'Explore'].map(shown))).toEqual(['P', 'O', 'none']);
});

test('a quick tap is not taken for a long press when the page stalls under it', async () => {
  const player = await enterArena(open, { viewport: { width: 800, height: 600, hasTouch: true } });
  await player.page.evaluate(() => {
    const { element } = hexdelve.current.value.page.board;
    const [setTimer, fired] = [window.setTimeout, []];
    // The timer runs at once, as it would after a stall, and the release follows before the next frame.
    element.addEventListener(
      'pointerdown',
      () => Object.assign(window, { setTimeout: (run) => fired.push(run) }),
      true,
    );
    element.addEventListener('pointerdown', () => Object.assign(window, { setTimeout: setTimer }));
    element.addEventListener('pointerup', () => fired[0](), true);
  });
  await player.command(async () => player.tap(...(await player.locate(A))));
  expect((await player.view()).hero.cell).toBe(A);
});

test('an action’s key keeps the target under the mouse, and a nudge takes the aim back from the keys', async () => {
  const { cells, at } = drawnMap('> g . < . . h');
  const units = [at.g[0], at.h[0]].map((cell) => ({ cell, facing: 1, kind: 'guard' }));
  const player = await enterArena(open, {
    level: { cells, units: [units[0], { ...units[1], kind: 'hound' }] },
  });
  const { mouse, keyboard } = player.page;
  const expectLine = (text) => expect.poll(() => player.read('.preview-text')).toContain(text);
  const [x, y] = await player.locate(at.h[0]);
  await mouse.move(x, y);
  await expectLine('Strike the Hound');
  await keyboard.press('Digit2');
  await expectLine('Shove the Hound');
  await keyboard.press('KeyN');
  await expectLine('Shove the Guard');
  await mouse.move(x + 1, y);
  await expectLine('Shove the Hound');
});
