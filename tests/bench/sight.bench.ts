import assert from 'node:assert/strict';
import { FOV } from 'rot-js';
import { isWalkable, LAYERS, terrainAt, withLayer } from '../../src/shared/grid/cells';
import { cellAt, coordinatesOf, NO_CELL } from '../../src/shared/grid/grid';
import { cellsWithin } from '../../src/shared/grid/hex';
import { generateFloor } from '../../workers/dungeon/generate';
import { canSee, fieldOfView } from '../../workers/map/sight';
import { Random } from '../../workers/random';
import { randomCells } from '../fixtures/random-map';
import { race } from './measure';
import { reportRatio } from './report';

const RADIUS = 12;
const EYES = 200;
/** The two do not draw a shadow's edge alike, so their views are checked for overlap, not for equality. */
const LEAST_AGREEMENT = 0.95;

/** rot-js doubles the column, so that odd rows sit half a cell east. */
function peerOn(cells) {
  const cellOf = (x, y) => cellAt(cells, x >> 1, y);
  const clear = Uint8Array.from(cells.words, (_word, cell) => Number(!terrainAt(cells, cell).opaque));
  const fov = new FOV.PreciseShadowcasting((x, y) => clear[cellOf(x, y)] === 1, { topology: 6 });
  return (eye) => {
    const [column, row] = coordinatesOf(cells, eye);
    const seen = [];
    fov.compute(2 * column + (row & 1), row, RADIUS, (x, y) => seen.push(cellOf(x, y)));
    return seen;
  };
}

function compare(label, cells) {
  const open = [...cells.words.keys()].filter(
    (cell) => isWalkable(cells, cell) && !terrainAt(cells, cell).opaque,
  );
  const eyes = Random.named('eyes').shuffled(open).slice(0, EYES);
  const peerView = peerOn(cells);
  const { ours, peer } = race({
    ours: () => eyes.map((eye) => fieldOfView(cells, eye, RADIUS)),
    peer: () => eyes.map(peerView),
  });
  const shared = ours.result.flatMap((seen, index) =>
    seen.filter((cell) => cell !== NO_CELL && peer.result[index].includes(cell)),
  );
  assert.ok(shared.length >= LEAST_AGREEMENT * ours.result.flat().length, `${label}: the views disagree`);
  // Nor may it be quick by seeing too little: it finds just the cells that a line to each, tried alone, does.
  for (const [index, eye] of eyes.entries()) {
    const visible = cellsWithin(cells, eye, RADIUS).filter((cell) => canSee(cells, eye, cell, RADIUS));
    assert.deepEqual(
      ours.result[index].toSorted((one, other) => one - other),
      visible,
    );
  }
  const each = ({ ms }) => (1000 * ms) / EYES;
  reportRatio(label, { ours: each(ours), peer: each(peer), peerName: 'rot-js', unit: 'µs', target: 2 });
}

const floor = (depth) => generateFloor({ seed: 'sight', depth }).cells;
const flattened = (cells) => ({
  ...cells,
  words: cells.words.map((word) => withLayer(word, LAYERS.elevation, 0)),
});
const noise = { seed: 1, shape: 'hex', columns: 80, rows: 60, raised: 0, cluttered: 0, walled: 0, roads: 0 };

compare('Sight, radius 12: crypt, flattened', flattened(floor(1)));
compare('Sight, radius 12: crypt, heights too', floor(1));
compare('Sight, radius 12: caves, heights too', floor(5));
compare('Sight, radius 12: scattered walls', randomCells({ ...noise, blocked: 30 }));
