import { expect, test } from 'vitest';
import { painted } from '../fixtures/painted';
import { SHUT_ROOM } from '../fixtures/shut-room';
import { enterRun } from './support/arena';
import { seriousFaults } from './support/axe';
import { useChromium } from './support/page';

const open = useChromium({ webgpu: false });
const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
const { at } = painted(SHUT_ROOM);
const FIRST_TURN = { hero: { cell: at.y }, status: { fight: { turn: 1 } } };

const outside = (options) => enterRun(open, painted(SHUT_ROOM).run, { query: 'view=text', ...options });

test('Explore stops at a door, from which the foes can be examined, and the button’s key enters', async () => {
  const player = await outside();
  const { page } = player;
  await player.command(() => page.keyboard.press('o'));
  await player.read('[role=log]', /A room lies behind this door/);
  await player.read('.preview-text', /^Inside: Guard/);
  expect([await page.$('dialog'), await page.$('.monster-list li')]).toEqual([null, null]);
  expect(await seriousFaults(page)).toEqual([]);
  await page.keyboard.press('n');
  await player.read('.examination', /^Guard.*shut door/);

  const key = await player.read('.enter kbd');
  await player.command(() => page.keyboard.press(key));
  expect(await player.view()).toMatchObject(FIRST_TURN);
  await player.read('.par-bar', /^Turn 1/);
  await player.read('.monster-list', /Guard/);
  expect(await page.$('.enter')).toBeNull();
});

test('a held step key stops at a door, and a fresh press enters', async () => {
  const player = await outside();
  const { keyboard } = player.page;
  for (let steps = 0; steps < 2; steps++) await player.command(() => keyboard.down('KeyD'));
  await keyboard.down('KeyD');
  await keyboard.up('KeyD');
  await player.page.evaluate(() => hexdelve.connection.call(({ play }) => play.log()));
  expect(await player.view()).toMatchObject({ hero: { cell: at.x }, status: { fight: null } });
  await player.command(() => keyboard.press('KeyD'));
  expect(await player.view()).toMatchObject(FIRST_TURN);
});

test('a click on a foe in a waiting room enters, and the rest of a double click does nothing', async () => {
  const player = await outside();
  const { mouse, keyboard } = player.page;
  await mouse.move(...(await player.locate(at.g)));
  await player.read('.preview-text', /^Enter the room/);
  await player.command(async () => mouse.click(...(await player.locate(at.g))));
  await mouse.move(...(await player.locate(at.y + 1)));
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await keyboard.press('u');
  await player.read('.preview-text', /nothing to undo/);
  expect(await player.view()).toMatchObject(FIRST_TURN);
});

test('by touch, a tap on a room only previews it, and the button enters', async () => {
  const player = await outside({ viewport: PHONE });
  const tapCell = async (cell) => player.tap(...(await player.locate(cell)));
  await player.command(() => tapCell(at.x));
  await tapCell(at.w);
  await player.read('.preview-text', /^Enter the room.*Press again/);
  expect((await player.view()).status.fight).toBeNull();
  await player.command(() => player.page.tap('.enter'));
  expect(await player.view()).toMatchObject(FIRST_TURN);
});
