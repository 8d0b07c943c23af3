import { readFileSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { LESSONS } from '../../src/shared/content/lessons';
import { readMap } from '../../workers/formats/map-reader';
import { writeMap } from '../../workers/formats/map-writer';
import { levelOfDrawing } from '../../workers/solver/drawn-puzzle';
import { generatePuzzle } from '../../workers/solver/generate';
import { puzzleOf } from '../../workers/solver/puzzle-link';
import { solve } from '../../workers/solver/solve';
import { startPuzzle } from '../../workers/solver/start';
import { drawnMap } from '../fixtures/drawn-map';
import { enterArena } from './support/arena';
import { seriousFaults } from './support/axe';
import { useChromium } from './support/page';
import { Player } from './support/player';
import { Workshopper } from './support/workshopper';

const open = useChromium();
const STATUS = '.exercise [role=status]';
const visit = async (query) => new Player(await open(`${inject('game')}?view=text&${query}`));
const click = (player, cell) =>
  player.command(async () => player.page.mouse.click(...(await player.locate(cell))));

async function shove(player, cell) {
  await player.press('Shove');
  await click(player, cell);
}

async function copiedBy(player, button) {
  await player.page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await player.press(button);
  return player.page.evaluate(() => window.copied.replace('?', '?view=text&'));
}

test('a first visit offers a lesson, which can be lost, undone, hinted, won and is remembered', async () => {
  const player = await visit('');
  await player.press(`Lesson 1: ${LESSONS.shove.title}`);
  const [guard] = (await player.ready()).monsters;
  await click(player, guard.cell);
  await player.read(STATUS, /^Lost: not finished in 1 turn/);
  await player.command(() => player.page.keyboard.press('u'));
  await player.press('Hint');
  await player.read(STATUS, /Then: Shove/);
  expect(await seriousFaults(player.page)).toEqual([]);
  await shove(player, guard.cell);
  await player.read(STATUS, /^Solved!/);

  await player.press('Next lesson');
  await player.read('.exercise', /^Lesson 2/);
  await player.press('Solution');
  await player.read(STATUS, /^That is one solution/);
  await player.press('All puzzles');
  await player.read('.puzzle-list');
  await player.page.reload();
  expect((await player.read('.lessons')).match(/[^.]*✓/g)).toEqual([` ${LESSONS.shove.title}✓`]);
  expect(await seriousFaults(player.page)).toEqual([]);
});

test('a hint stays until its turn is over, whether the walk follows it or not', async () => {
  const player = await visit('mode=puzzle&lesson=marks');
  const { line } = solve(startPuzzle(levelOfDrawing(LESSONS.marks)), { enough: 1 });
  const { reach, hero } = await player.ready();
  await player.press('Hint');
  await player.read(STATUS, /^Walk to the cell labelled HERE\. Then: Strike/);
  await click(player, line[0].to);
  await player.read(STATUS, /^Stay where you are\. Then: Strike/);
  await click(player, line[1].target);
  expect(await player.page.$eval(STATUS, ({ textContent }) => textContent)).toBe('');

  await player.command(() => player.press('Restart'));
  await player.press('Hint');
  await player.read(STATUS, /^Walk/);
  await click(
    player,
    reach.find((cell) => cell !== hero.cell && cell !== line[0].to),
  );
  await player.read(STATUS, /Then: |cannot win from here/);
});

test('a link to a puzzle that today’s rules make impossible says so, and goes on saying so', async () => {
  const level = readMap(readFileSync('tests/fixtures/release/6855e84/outdated-puzzle.map.json'));
  const { linkText } = await puzzleOf('An old puzzle', level);
  const player = await visit(`mode=puzzle&seed=3&grade=easy#map=${linkText}`);
  const warning = ['.exercise [role=alert]', /^This puzzle cannot be won in 2 turns under today’s rules/];
  await player.read(...warning);
  await player.command(() => player.press('Wait'));
  await player.read(...warning);
});

test('a seed’s puzzle is the command line’s, and its link opens it in a fresh profile', async () => {
  const level = generatePuzzle('alpha', 'easy');
  const player = await visit('mode=puzzle&seed=alpha&grade=easy');
  const view = await player.ready();
  expect(view.cells.words).toEqual(level.cells.words);
  const friend = new Player(await open(await copiedBy(player, 'Copy link')));
  expect(await friend.ready()).toEqual(view);
  await friend.press('Solution');
  await friend.read(STATUS, /^That is one solution/);
});

test('the daily puzzle opens itself in the workshop, and hands its seed to no screen that would show the dungeon', async () => {
  const daily = 'daily 2027-01-03';
  const player = await visit(`mode=puzzle&seed=${daily}&grade=easy`);
  const seed = () => player.page.evaluate(() => hexdelve.seed.value);
  const { cells } = await player.ready();
  await player.choose('Workshop');
  await player.button('Solve it');
  expect(await seed()).not.toBe(daily);
  expect(player.page.url()).toContain('#map=');
  await player.press('Play');
  await player.read('.exercise', /^The easy puzzle/);
  expect((await player.ready()).cells).toEqual(cells);

  await player.press('All puzzles');
  await player.read('.puzzle-list');
  const listed = await seed();
  expect(listed).not.toBe(daily);
  await player.page.reload();
  expect(await player.read('.puzzle-list')).toContain(listed);
});

test.each([
  ['lesson=nothing', /The lesson must be one of/],
  ['seed=a&grade=nothing', /The grade must be one of/],
  ['seed=a&run=nothing', /not stored in this browser/],
  ['#map=nothing', /The link is damaged/],
  ['#fight=nothing', /The link is damaged/],
  ['seed=a&run=nothing&room=0', /The room must be/],
])('the bad link %s is named, over the list', async (query, reason) => {
  const player = await visit(`mode=puzzle&${query}`);
  await player.read('.notices', reason);
  await player.button('Daily puzzle');
});

test('after a death, the way out is played and can be tried', async () => {
  const { cells, at } = drawnMap(`
    . . . . . .
     : h < . g >
    . . . . . .`);
  const units = [
    { cell: at.h[0], facing: 1, kind: 'hound', state: 'asleep' },
    { cell: at.g[0], facing: 4, kind: 'guard', state: 'hunt' },
  ];
  const player = await enterArena(open, {
    query: '&view=text',
    level: { cells, units, hero: { health: 1 } },
  });
  await shove(player, at.h[0]);
  await player.press('Wait');
  await player.press('Do it anyway');
  await player.read('.review', /Your last way out was on turn 2\./);
  expect(await seriousFaults(player.page)).toEqual([]);

  await player.press('Show the way out');
  await player.page.waitForFunction(() => hexdelve.current.value?.mode.view?.status.turn === 5);
  expect((await player.view()).status.ending).toBeNull();
  await player.page.evaluate(() => hexdelve.current.value.page.copyLink());
  await player.read('.notices', /on a workshop map/);
  await player.command(() => player.press('Try from here'));
  expect((await player.view()).status.turn).toBe(2);
  await player.press('Wait');
  await player.read(STATUS, /^You died/);
  const { runs } = await player.page.evaluate(() =>
    hexdelve.connection.call(({ library }) => library.list()),
  );
  expect(runs).toMatchObject([{ turn: 3, ending: { result: 'died' } }]);

  await player.press('Back to the ending');
  await player.read('dialog', /You died/);
});

test('the workshop refutes and proves a map, replays the search, cancels a long one, and plays the puzzle', async () => {
  const user = await Workshopper.enter(open, 'seed=a&view=text&tab=solve&search=1');
  const answer = '[role=tabpanel] [role=status]';
  const solveIn = async (turns) => {
    await user.page.select('[role=tabpanel] select', `${turns}`);
    await user.until(`bench.map.status.value.goalTurns === ${turns}`);
    await user.press('Solve it');
  };
  const [guard, start] = [levelOfDrawing(LESSONS.marks).units[0], '<'.padEnd(30, '.')];
  const far = { format: 'hexdelve-map', version: 1, terrain: [start, ...Array(29).fill('.'.repeat(30))] };
  await user.load(() =>
    user.drop({ 'far.json': JSON.stringify({ ...far, units: [{ at: [29, 29], kind: 'warden' }] }) }),
  );
  await solveIn(9);
  await user.read('[role=tabpanel]', /Searching… [\d,]+ positions/);
  await user.press('Cancel');
  await expect.poll(() => user.page.workers().length).toBe(1);

  await user.load(() =>
    user.drop({ 'marks.json': writeMap({ ...levelOfDrawing(LESSONS.marks), goal: undefined }) }),
  );
  await solveIn(1);
  await user.read(answer, /^It cannot be won in 1 turn/);
  await solveIn(2);
  await user.read(answer, /^It can be won in 2 turns, and no fewer/);
  await user.press('To the start');
  await user.read('[role=tabpanel]', /Looking for a win in 1 turn\. From the start/);
  await user.press('To the end');
  await user.read('[role=tabpanel] ol', /^Walk to .*Strike/);
  expect(await seriousFaults(user.page)).toEqual([]);

  await user.press('Play this map');
  expect(await user.ready()).toMatchObject({ monsters: [{ cell: guard.cell }], status: { turnsLeft: 2 } });
});
