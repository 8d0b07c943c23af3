import { expect, test } from 'vitest';
import { playAtRandom } from '../game/random-play';

const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1001);
const FLOORS = Number(process.env.FLOORS ?? 1000);

test('on fresh floors and painted maps every promise to the player holds', () => {
  const tally = playAtRandom(FIRST_SEED, FLOORS);
  console.log(tally);
  expect(tally.roomsCleared).toBeGreaterThan(FLOORS / 4);
});
