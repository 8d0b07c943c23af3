import { expect } from 'vitest';
import { digest } from '../../workers/digest';
import { plottedFloor } from './plotted-floor';
import { countWalkable, faultsOf, hasLoop } from './survey';

export const SIZES = [
  [32, 28],
  [12, 12],
  [20, 16],
  [48, 40],
  [80, 60],
  [150, 14],
];

/** All that holds for any seed at any size, with the other parameters at their defaults. */
export function expectSoundFloor(seed, depth, [columns, rows]) {
  const request = { seed: `${seed}`, depth, parameters: { columns, rows } };
  const [floor, again] = [plottedFloor(request), plottedFloor(request)];
  const fingerprint = ({ cells, units }) => digest(cells.words, JSON.stringify(units));
  expect(
    {
      faults: faultsOf(floor),
      hasLoop: hasLoop(floor),
      isRoomy: countWalkable(floor.cells) >= 0.15 * columns * rows,
      isRepeatable: fingerprint(floor) === fingerprint(again),
    },
    JSON.stringify(request),
  ).toEqual({ faults: [], hasLoop: true, isRoomy: true, isRepeatable: true });
}
