import { expect, test } from 'vitest';
import { SPARE_TURNS } from '../../src/shared/par';
import { checkedRun } from '../bots/checked-run';

const ROOMS = 1000;

// The expert sends the solver's line to the real game, one command at a time.
test(`in ${ROOMS} rooms, every par has a line that clears the room unhurt and a turn sooner`, () => {
  const rooms = [];
  for (let seed = 1; rooms.length < ROOMS; seed++)
    rooms.push(
      ...checkedRun('expert', seed, [0, 0, 5, 10][seed % 4]).rooms.filter(({ par }) => par !== null),
    );
  expect(rooms.filter(({ par, turns, hurt }) => hurt || turns !== par - SPARE_TURNS)).toEqual([]);
});
