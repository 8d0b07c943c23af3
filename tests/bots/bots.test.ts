import { expect, test } from 'vitest';
import { play } from '../../workers/bots/play';
import { Run } from '../../workers/run';
import { asleep, scenario } from '../fixtures/scenario';
import { checkedRun, checkedRuns } from './checked-run';

function commandsOf(run, policy) {
  const commands = [];
  play(run, policy, (command) => commands.push(command));
  return commands;
}

test('random runs end soundly', () => {
  expect(checkedRuns('random', 12)).toHaveLength(12);
});

test('careful runs end soundly, and some are won', () => {
  // It stops at the first win. Which seeds win changes with every change of balance.
  const seeds = [12, 11, 10, 9, 8, 7, 6, 5];
  expect(seeds.some((seed) => checkedRun('careful', seed).result === 'won')).toBe(true);
});

test('the careful bot beats a Guard, an Archer and a Ram, with the ground', () => {
  const game = scenario(
    `
    # : : : : : : #
     . . . . . . . #
    < @ . . . . r >
     . 1 2 2 2 . . #
    . . 2 g2 2 . a .`,
    { r: asleep('ram', { keeper: true }), a: 'archer', isMap: true },
  );
  const { result, kills } = play(game.run, 'careful');
  expect(result).toBe('won');
  expect(kills.weapon).toBeLessThan(3);
});

test('the brawler only walks and strikes', () => {
  const commands = commandsOf(Run.start({ seed: '1' }), 'brawler');
  expect(new Set(commands.flatMap(({ type, action }) => (type === 'use' ? type : (action ?? []))))).toEqual(
    new Set(['strike']),
  );
});

test('the runner passes a shrine and a sleeper, and kills the keeper', () => {
  const game = scenario(
    '< @ _ . . . . . . . m >\n: : : : : : : : : : : :\n: : : : : : : : : : : :\n: : g : : : : : : : : :',
    {
      g: asleep(),
      m: asleep('guard', { keeper: true }),
      isMap: true,
    },
  );
  expect(play(game.run, 'runner')).toMatchObject({ result: 'won', relics: [] });
  expect(game.g.health).toBe(3);
});

test('a run that cannot end is reported as stuck', () => {
  const game = scenario('@ .');
  expect(play(game.run, 'careful')).toMatchObject({ result: 'stuck', cause: '2000 turns on one floor' });
});
