import assert from 'node:assert/strict';
import { Map as Maps, RNG } from 'rot-js';
import { LAST_DEPTH } from '../../src/shared/content/regions';
import { generateFloor } from '../../workers/dungeon/generate';
import { plottedFloor } from '../dungeon/plotted-floor';
import { countWalkable, faultsOf } from '../dungeon/survey';
import { race, timed } from './measure';
import { reportFigure, reportRatio } from './report';

// Every call takes a new seed, and ours goes through all nine depths.
let seed = 0;

function ourFloor(columns, rows, generate = generateFloor) {
  seed++;
  return generate({
    seed: `bench ${seed}`,
    depth: 1 + (seed % LAST_DEPTH),
    parameters: { columns, rows },
  });
}

/** With its defaults, but for the time limit, which would have it give up early on a large map. */
function diggersFloor(columns, rows) {
  const open = new Uint8Array(columns * rows);
  RNG.setSeed(++seed);
  new Maps.Digger(columns, rows, { timeLimit: Infinity }).create((x, y, wall) => {
    open[y * columns + x] = 1 - wall;
  });
  return open;
}

// Both take many floors to compile fully, more than a race's own warm-up has time for on a busy machine.
for (let count = 0; count < 600; count++) {
  ourFloor(80, 60);
  diggersFloor(80, 60);
}

for (const [columns, rows, target] of [
  [80, 60, 2],
  [256, 256, 20],
]) {
  const { ours, peer } = race(
    { ours: () => ourFloor(columns, rows), peer: () => diggersFloor(columns, rows) },
    { budgetMs: 4000 },
  );
  assert.deepEqual(faultsOf(ourFloor(columns, rows, plottedFloor)), []);
  assert(countWalkable(ours.result.cells) >= peer.result.filter(Boolean).length, 'ours opens no fewer cells');
  reportRatio(`A whole floor, ${columns}×${rows}`, {
    ours: ours.ms,
    peer: peer.ms,
    peerName: 'rot-js Digger',
    target,
  });
}

for (const side of [1024, 2048]) {
  const { ms } = timed(() => ourFloor(side, side));
  reportFigure(`A whole floor, ${side}×${side}`, {
    value: ms,
    note: `${Math.round((ms * 1e6) / side ** 2)} ns a cell`,
  });
}
