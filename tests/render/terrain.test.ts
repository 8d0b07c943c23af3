import { describe, expect, test } from 'vitest';
import { wholeGrid } from '../../src/render/cell-bounds';
import { chunkMesh } from '../../src/render/terrain/chunk-mesh';
import { addGround } from '../../src/render/terrain/ground-pieces';
import { HeightField, LEVEL } from '../../src/render/terrain/height-field';
import { heightTexels, INFLUENCE } from '../../src/render/terrain/height-texels';
import { addProps } from '../../src/render/terrain/prop-pieces';
import { surfaceHeight, vertexHeight } from '../../src/render/terrain/surface';
import { TemplateTable } from '../../src/render/terrain/template-table';
import { REGION_NAMES } from '../../src/shared/content/regions';
import { LAYERS, UNKNOWN_WORD, writeLayer } from '../../src/shared/grid/cells';
import { DIRECTIONS, distance, neighbour } from '../../src/shared/grid/hex';
import { COLUMN_SPACING, centreX, centreZ, HEX_ROW_SPACING } from '../../src/shared/grid/position';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { drawnMap } from '../fixtures/drawn-map';
import { levelGround, roughGround } from './fixtures';

/** Every triangle of the ground, as three points. */
function trianglesOf(heights) {
  const { cells } = heights;
  const points = [];
  for (const cell of cells.words.keys()) {
    if (heights.isVoid(cell)) continue;
    addGround(heights, cell, ({ vertices, triangles }) => {
      for (const vertex of triangles.map((index) => vertices[index])) {
        points.push({
          x: centreX(cells, cell) + vertex.x,
          y: vertexHeight(heights, cell, vertex),
          z: centreZ(cells, cell) + vertex.z,
          vertex,
          cell,
        });
      }
    });
  }
  return Array.from({ length: points.length / 3 }, (_, at) => points.slice(3 * at, 3 * at + 3));
}

const planArea = ([a, b, c]) => ((b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z)) / 2;
const nameOf = ({ x, y, z }) => [x, y, z].map((value) => Math.round(value * 1000 + 0.123)).join();

describe.each([
  ['gentle floor', { highest: 3 }],
  ['steep floor', { highest: 9 }],
  ['every terrain', { highest: 3, mixed: true }],
  ['every terrain from afar', { highest: 3, mixed: true, detail: 'coarse' }],
])('%s', (_, options) => {
  const fields = [1, 2, 3].map((seed) =>
    Object.assign(new HeightField(roughGround(seed, options)), { detail: options.detail ?? 'fine' }),
  );

  test('has no crack and no overlap: each edge is shared by two triangles, except on the rim', () => {
    for (const heights of fields) {
      const triangles = trianglesOf(heights);
      const edges = triangles.flatMap((points) => points.map((point, at) => [point, points[(at + 1) % 3]]));
      const names = new Set(edges.map(([from, to]) => `${nameOf(from)} ${nameOf(to)}`));
      expect(names.size).toBe(edges.length);
      // A bridge reaches into the void beside it, but a prism ends at its own corner.
      const isOnRim = ({ cell, vertex: { corner, colour } }) =>
        [0, 1].some(
          (next) =>
            (heights.detail === 'coarse' || colour[1 + next] === 1) &&
            heights.isVoid(neighbour(heights.cells, cell, (corner + next) % 6)),
        );
      const open = edges.filter(([from, to]) => !names.has(`${nameOf(to)} ${nameOf(from)}`));
      expect(open.filter((ends) => !ends.every(isOnRim))).toEqual([]);
      expect(Math.min(...triangles.map(planArea))).toBeGreaterThan(-1e-9);
    }
  });

  test('the surface that picking and travel read is the one that is drawn', () => {
    const heights = fields[0];
    const isInland = ({ x, z }) => x > 1 && z > 0 && x < 13 * COLUMN_SPACING && z < 13 * HEX_ROW_SPACING;
    const middles = trianglesOf(heights)
      .filter((points) => planArea(points) > 1e-6)
      .map(([a, b, c]) =>
        Object.fromEntries(
          ['x', 'y', 'z'].map((axis) => [axis, 0.5 * a[axis] + 0.3 * b[axis] + 0.2 * c[axis]]),
        ),
      )
      .filter(isInland);
    expect(middles.filter(({ x, y, z }) => Math.abs(surfaceHeight(heights, x, z) - y) > 1e-6)).toEqual([]);
  });
});

test('a slope has five equal steps, of which the odd ones each rise a third', () => {
  const heights = new HeightField(drawnMap('0 1').cells);
  const thirds = [0, 1, 2, 3, 4, 5].map(
    (step) => (3 * surfaceHeight(heights, COLUMN_SPACING * (0.375 + step * 0.05), 0)) / LEVEL,
  );
  expect(thirds.map((value) => Math.round(value * 100) / 100)).toEqual([0, 1, 1, 2, 2, 3]);
});

test('a cliff is one straight face', () => {
  const heights = new HeightField(drawnMap('0 4').cells);
  expect(surfaceHeight(heights, COLUMN_SPACING * (0.375 + 0.25 / 4), 0)).toBeCloseTo(LEVEL);
});

test('rock and unknown cells draw nothing', () => {
  const cells = levelGround(4, 4);
  cells.words.fill(Terrain.rock).fill(UNKNOWN_WORD, 8);
  const mesh = chunkMesh(new HeightField(cells), wholeGrid(cells), new TemplateTable());
  expect(mesh.vertices.length).toBe(0);
});

test('walls are cut low in front of a room, on whichever side the viewer is', () => {
  const heights = new HeightField(drawnMap('# # #\n. . .\n# # #').cells);
  const northIsTaller = () => heights.heightOf(1) > heights.heightOf(7);
  expect(northIsTaller()).toBe(true);
  heights.turns = 3;
  expect(northIsTaller()).toBe(false);
});

test('in play, a wall at the edge of the ground is thin, and one that juts into it is a low block', () => {
  const heights = new HeightField(drawnMap('# # #\n. . .\n. # .\n. . .').cells, 'crypt', true);
  expect([1, 7].map((cell) => [heights.isThinWall(cell), heights.isWall(cell)])).toEqual([
    [true, false],
    [false, true],
  ]);
  expect(heights.heightOf(7)).toBeLessThan(LEVEL);
});

test('a changed cell alters nothing beyond the distance at which chunks are rebuilt', () => {
  const cells = roughGround(4, { highest: 3, mixed: true });
  const heights = new HeightField(cells);
  const appearance = () => {
    const texels = new Uint32Array(heightTexels(heights, wholeGrid(cells)).buffer);
    return [...texels].map((texel, cell) => {
      const pieces = [texel];
      if (!heights.isVoid(cell))
        for (const add of [addGround, addProps]) add(heights, cell, (piece) => pieces.push(piece));
      return pieces;
    });
  };
  for (let changed = 0; changed < cells.words.length; changed += 3) {
    const before = appearance();
    cells.words[changed] = heights.isWall(changed) ? Terrain.lava : Terrain.wall;
    const altered = appearance().flatMap((pieces, cell) =>
      pieces.some((piece, at) => piece !== before[cell][at]) ? [cell] : [],
    );
    expect(altered).toContain(changed);
    expect(Math.max(...altered.map((cell) => distance(cells, cell, changed)))).toBeLessThanOrEqual(INFLUENCE);
  }
});

test('a walled cell has a parapet on each edge', () => {
  const cells = levelGround(3, 3);
  writeLayer(cells, 4, LAYERS.walled, 1);
  const pieces = new Set();
  addProps(new HeightField(cells), 4, (piece) => pieces.add(piece));
  expect(pieces.size).toBe(DIRECTIONS.length);
});

test('a door has a model of its own, shut and open, in each region', () => {
  const models = REGION_NAMES.flatMap((region) =>
    [Terrain.door, Terrain.shutDoor].map((terrain) => {
      const cells = levelGround(3, 3);
      writeLayer(cells, 4, LAYERS.terrain, terrain);
      const props = [];
      addProps(new HeightField(cells, region), 4, (template) => props.push(template));
      return JSON.stringify(props[0].vertices);
    }),
  );
  expect(new Set(models).size).toBe(2 * REGION_NAMES.length);
});
