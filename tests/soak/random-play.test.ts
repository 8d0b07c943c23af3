import { expect, test } from 'vitest';
import { attempt } from '../../src/shared/refusal';
import { play } from '../../workers/bots/play';
import { Random } from '../../workers/random';
import { originOf, stepOf, wholeStep } from '../../workers/recording/recorder';
import { Run } from '../../workers/run';
import { reviewOf } from '../../workers/solver/review';
import { survives } from '../fixtures/way-out';
import { paintedLevel, playAtRandom } from '../game/random-play';

const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1001);
const FLOORS = Number(process.env.FLOORS ?? 1000);

test('on fresh floors and painted maps every promise to the player holds', () => {
  const tally = playAtRandom(FIRST_SEED, FLOORS);
  console.log(tally);
  expect(tally.roomsCleared).toBeGreaterThan(FLOORS / 4);
});

test.each(['seeds', 'painted maps'])('on %s, every way out of a death holds in the real game', (ground) => {
  let waysOut = 0;
  for (let seed = FIRST_SEED; waysOut < FLOORS / 10; seed++) {
    const level = ground === 'seeds' ? undefined : paintedLevel(Random.named('way out', seed));
    const { value: run } = attempt(() => Run.start({ seed: `${seed}`, level }));
    if (!run) continue;
    const steps = [wholeStep(run, run.openingCues)];
    const { result } = play(run, 'random', (command, update) => steps.push(stepOf(run, command, update)));
    const postMortem = result === 'died' && reviewOf({ ...originOf(run, level), steps }).postMortem;
    if (!postMortem?.wayOut) continue;
    expect(survives(postMortem), `seed ${seed}`).toBe(true);
    waysOut++;
  }
});
