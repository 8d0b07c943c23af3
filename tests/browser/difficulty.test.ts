import { expect, inject, test } from 'vitest';
import { DIFFICULTY_STEPS, MODIFIERS } from '../../src/shared/content/modifiers';
import { useChromium } from './support/page';
import { Player } from './support/player';

const open = useChromium();
const choiceIn = ({ hero, floor }) => [hero.kind, floor.difficulty];

test('a difficulty chosen on the title is played, remembered, listed and carried by Copy link', async () => {
  const player = new Player(await open(`${inject('game')}?view=text`));
  const { page } = player;
  await player.press('Delver, difficulty 0');
  await player.press('Corsair');
  await page.focus('[aria-label=Difficulty]');
  for (let step = 0; step < 2; step++) await page.keyboard.press('ArrowRight');
  const [first, second, third] = DIFFICULTY_STEPS.map((name) => MODIFIERS[name].title);
  expect(await player.read('.added-rules', new RegExp(`^${second}.*${first}`))).not.toContain(third);
  await player.press('Play');
  expect(choiceIn(await player.ready())).toEqual(['corsair', 2]);
  await player.command(() => player.press('Wait'));

  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  for (const button of ['Menu', 'Copy link', 'Menu', 'Runs']) await player.press(button);
  expect(await page.evaluate(() => window.copied)).toContain('&hero=corsair&difficulty=2');
  await player.read('.shelf', /Corsair, difficulty 2/);
  await page.goto(`${inject('game')}?view=text`);
  await player.button('Corsair, difficulty 2');
});

test('a link chooses the hero and difficulty, through a reload, and a bad value is named', async () => {
  const player = new Player(await open(`${inject('game')}?seed=a&hero=Wrestler&difficulty=10&view=text`));
  await player.ready();
  await player.page.reload();
  expect(choiceIn(await player.ready())).toEqual(['wrestler', 10]);

  await player.page.goto(`${inject('game')}?seed=b&hero=nobody&difficulty=11&view=text`);
  expect(choiceIn(await player.ready())).toEqual(['delver', 0]);
  expect(await player.read('.notices')).toMatch(
    /hero must be one of .*not "nobody".*difficulty must be a whole number from 0 to 10, not "11"/,
  );
});
