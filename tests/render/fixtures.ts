import { RenderScene } from '../../src/render/scene';
import { createCells, LAYERS, UNKNOWN_WORD, writeLayer } from '../../src/shared/grid/cells';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { Random } from '../../workers/random';

/** A scene on an 800 by 600 screen, with no GPU. */
export function sceneOf(cells) {
  const scene = new RenderScene();
  scene.viewpoint.resize(800, 600);
  scene.showScenery({ cells, region: 'crypt', lighting: 'daylight' });
  return scene;
}

export function settle(scene) {
  do scene.advance(0.1, false);
  while (scene.moving);
}

export function levelGround(columns, rows, shape = 'hex') {
  const cells = createCells({ shape, columns, rows });
  cells.words.fill(Terrain.floor);
  return cells;
}

/** Floor at random elevations up to `highest`, with other terrain and unknown cells among it if asked. */
export function roughGround(seed, { highest, mixed }) {
  const random = Random.named('rough', seed);
  const cells = levelGround(14, 14);
  for (const cell of cells.words.keys()) {
    writeLayer(cells, cell, LAYERS.elevation, random.between(0, highest));
    if (mixed && random.chance(30))
      writeLayer(
        cells,
        cell,
        LAYERS.terrain,
        Terrain[random.pick(['rock', 'wall', 'pillar', 'water', 'chasm', 'lava'])],
      );
    if (mixed && random.chance(5)) cells.words[cell] = UNKNOWN_WORD;
  }
  return cells;
}
