import { expect, test } from 'vitest';
import { play } from '../../workers/bots/play';
import { sampleOr } from '../fixtures/sample';
import { asleep, scenario } from '../fixtures/scenario';
import { checkedRuns } from './checked-run';

function commandsOf(run, policy) {
  const commands = [];
  play(run, policy, (command) => commands.push(command));
  return commands;
}

test('random runs end soundly', () => {
  const count = sampleOr(3, 12);
  expect(checkedRuns('random', count)).toHaveLength(count);
});

test('a careful run ends soundly, and a win is short and seldom stopped', () => {
  const wins = checkedRuns('careful', sampleOr(1, 3)).filter(({ result }) => result === 'won');
  expect(wins).not.toEqual([]);
  for (const { commands, stops, rooms } of wins) {
    expect(commands).toBeLessThan(300);
    expect(stops).toBeLessThan(35);
    expect(rooms.filter(({ guardian }) => guardian).map(({ depth }) => depth)).toEqual([3, 6, 9]);
  }
});

test('the careful bot beats a Guard, an Archer and a Ram, with the ground', () => {
  const game = scenario(
    `
    # : : : : : : #
     . . . . . . . #
    < @ . . . . r >
     . 1 2 2 2 . . #
    . . 2 g2 2 . a .`,
    { r: asleep('ram'), a: 'archer', isMap: true },
  );
  const { result, kills } = play(game.run, 'careful');
  expect(result).toBe('won');
  expect(Object.values(kills).reduce((sum, count) => sum + count)).toBeGreaterThan(kills.weapon);
});

test.each([
  ['careful', ['shove']],
  ['brawler', ['strike']],
])('beside a pit, the actions of %s are %j', (policy, actions) => {
  const game = scenario(
    `
    . . . . .
     . . . . .
    < . @ g :
     . . . . .
    . . . . >`,
    { isMap: true },
  );
  expect([...new Set(commandsOf(game.run, policy).flatMap(({ action }) => action ?? []))]).toEqual(actions);
});

test('a run that cannot end is reported as stuck', () => {
  const game = scenario('@ .');
  expect(play(game.run, 'careful')).toMatchObject({ result: 'stuck', cause: '2000 turns on one floor' });
});
