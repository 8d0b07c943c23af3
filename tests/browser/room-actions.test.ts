import { expect, test } from 'vitest';
import { painted } from '../fixtures/painted';
import { SHUT_ROOM } from '../fixtures/shut-room';
import { enterRun } from './support/arena';
import { seriousFaults } from './support/axe';
import { Keeper } from './support/keeper';
import { useChromium } from './support/page';
import { Player } from './support/player';

const open = useChromium({ webgpu: false });
const STATUS = '.exercise [role=status]';
/** In each room, one shove sends the foe into the chasm. */
const TWO_ROOMS = `
  < + . . m : # . . g : #
   # . . . . + . . . . + >`;
const CAST = { m: { kind: 'guard', state: 'asleep' }, hero: { health: 1, relics: ['gauntlets'] } };
const { at } = painted(TWO_ROOMS, CAST);

const click = (player, cell) =>
  player.command(async () => player.page.mouse.click(...(await player.locate(cell))));

async function shove(player, cell) {
  await player.press('Shove');
  await click(player, cell);
}

async function inFirstRoom(game = painted(TWO_ROOMS, CAST)) {
  const player = new Keeper((await enterRun(open, game.run, { query: 'view=text' })).page);
  await click(player, game.at.m ?? game.at.g);
  return player;
}

/** Presses a button that leads to another mode, and returns the view there. */
async function follow(player, button, title) {
  await player.press(button);
  await player.read('.exercise h2', title);
  return player.ready();
}

async function backInPlay(player) {
  await player.page.waitForSelector('.last-room');
  return player.ready();
}

test('par outlasts a reload and a dead worker, and until the room is over nothing opens it', async () => {
  const player = await inFirstRoom();
  const before = await player.view();
  expect([before.status.fight, await player.page.$('.room-actions')]).toEqual([{ par: 2, turn: 1 }, null]);
  expect(await player.reload()).toEqual(before);
  await player.inWorker(() => void setTimeout(() => self.close()));
  await player.notice(/has been restarted/);
  expect(await player.view()).toEqual(before);
  await player.page.goto(`${player.page.url()}&mode=puzzle&room=1&show=line`);
  await player.notice(/That room is not over yet/);
});

test('a cleared room is retried with undo, shows its line, and leaves the run as it was', async () => {
  const player = await inFirstRoom();
  const opening = await player.view();
  await shove(player, at.m);
  const after = await player.view();
  expect(await seriousFaults(player.page)).toEqual([]);

  const retried = await follow(player, 'Retry', /^Room 1, on floor 1/);
  expect([retried.hero, retried.status.fight]).toEqual([opening.hero, opening.status.fight]);
  await player.command(() => player.press('Wait'));
  await player.read('.par-bar', /^Turn 2/);
  await shove(player, at.m);
  await player.read(STATUS, /^You cleared it/);
  await player.read('.par-bar', /Par!/);
  await player.command(() => player.press('Undo'));
  expect((await player.view()).status).toMatchObject({ fight: { turn: 2 }, ending: null });
  await player.page.evaluate(() => history.back());
  expect(await backInPlay(player)).toEqual(after);

  await follow(player, 'Watch the solver', /^Room 1/);
  await player.read(STATUS, /^The solver showed the way/);
  expect(await player.page.$('.par-bar .made')).toBeNull();
  await player.press('Back to the run');
  expect(await backInPlay(player)).toEqual(after);
});

test('Play returns from the workshop to the room in practice, where New dungeon opens a dungeon', async () => {
  const player = await inFirstRoom();
  await shove(player, at.m);
  await follow(player, 'Retry', /^Room 1/);
  await player.choose('Workshop');
  await player.press('Play');
  await player.ready();
  expect(player.page.url()).toContain('room=1');
  await player.press('New dungeon');
  expect(await player.page.evaluate(() => hexdelve.router.place.destination.mode)).toBe('play');
});

test('a room’s link opens in a fresh profile, where Show search replays the search before the line', async () => {
  const player = await inFirstRoom(painted(SHUT_ROOM));
  const opening = await player.view();
  while ((await player.view()).status.fight) {
    const { cell } = (await player.view()).monsters[0];
    await click(player, cell);
  }
  await player.page.evaluate(() => {
    navigator.clipboard.write = async ([item]) =>
      Object.assign(window, { copied: await (await item.getType('text/plain')).text() });
  });
  await player.press('Copy its link');
  await player.button('Link copied');
  const link = await player.page.evaluate(() => window.copied);
  expect(link).toMatch(/\?mode=puzzle#fight=[\w-]{1,1900}$/);

  const friend = new Player(await open(link.replace('?', '?view=text&search=1&')));
  const { hero, status } = await friend.ready();
  expect([hero, status.fight]).toEqual([opening.hero, opening.status.fight]);
  await friend.press('Watch the solver');
  await friend.read('.search-step', /^Position \d+ of \d+, after/);
  await friend.read(STATUS, /^The solver showed the way/);
  expect(await seriousFaults(friend.page)).toEqual([]);
  const { runs } = await friend.page.evaluate(() =>
    hexdelve.connection.call(({ library }) => library.list()),
  );
  expect(runs).toEqual([]);
});

test('the room of a death, and any room on the card, open from the ending under Runs', async () => {
  const player = await inFirstRoom();
  await shove(player, at.m);
  await click(player, at.g);
  await player.command(() => player.press('Wait'));
  await player.press('Wait');
  await player.press('Do it anyway');
  // The ending opens over the play screen's own Retry button, and would take a click aimed at it.
  await player.read('dialog', /You died/);
  await follow(player, 'Retry', /^Room 2/);

  await player.openRuns();
  await player.press('Ending');
  await (await player.page.waitForSelector('dialog .run-card button')).click();
  await player.read('dialog .room-actions', /^Room 1/);
  expect(await seriousFaults(player.page)).toEqual([]);
  await follow(player, 'Retry', /^Room 1/);
  await player.press('Back to the ending');
  await player.read('dialog', /You died/);
});
