import { type Cells, Fog, fogAt, LAYERS, terrainAt, withLayer } from '../../../src/shared/grid/cells';
import { NO_CELL, rowOf } from '../../../src/shared/grid/grid';
import { cellAtCube, cubeQ, DIRECTIONS, STEP_Q, STEP_R } from '../../../src/shared/grid/hex';
import { cellsOnLines, fieldOfView } from '../../map/sight';
import { isPuzzle, SIGHT_RADIUS, type World } from '../state/world';
import { drawStock, postpone } from './terrain';

// The hero's memory of the ground. Only walls and doors hide ground; rises, pillars and growth hide only monsters.

export function isKnown(cells: Cells, cell: number): boolean {
  return fogAt(cells, cell) !== Fog.unknown;
}

/** Brings the hero's memory of the ground up to date. Says whether it learned anything. */
export function look(world: World): boolean {
  const { ground, memory, hero } = world;
  if (world.context.isSimulated || isPuzzle(world)) return false;
  const hasLearned = revealAround(world, hero.cell, SIGHT_RADIUS);
  const known = memory.ground;
  const setFog = (cell: number, fog: Fog): void =>
    known.set(cell, withLayer(ground.cells.words[cell], LAYERS.fog, fog));
  const inSight = new Set(withFacingWalls(ground.cells, fieldOfView(ground.cells, hero.cell, SIGHT_RADIUS)));
  for (const cell of memory.inSight) if (!inSight.has(cell)) setFog(cell, Fog.remembered);
  for (const cell of inSight) setFog(cell, Fog.inSight);
  memory.inSight = inSight;
  return hasLearned;
}

/** Makes known the ground that no wall or door hides from a cell. Says whether any of it was new. */
export function revealAround(world: World, eye: number, radius: number): boolean {
  const { cells } = world.ground;
  if (!world.ground.isNewView(eye, radius)) return false;
  let hasLearned = false;
  for (const cell of withFacingWalls(cells, cellsOnLines(cells, eye, radius))) {
    if (reveal(world, cell)) hasLearned = true;
  }
  return hasLearned;
}

/** Makes one cell's ground known, and says whether it was new. */
export function reveal(world: World, cell: number): boolean {
  const { ground, memory, context } = world;
  if (context.isSimulated || isKnown(memory.ground.cells, cell)) return false;
  memory.ground.set(cell, withLayer(ground.cells.words[cell], LAYERS.fog, Fog.remembered));
  const { restless, layers } = terrainAt(ground.cells, cell);
  if (restless) for (const terrain of layers) postpone(world, cell, terrain);
  drawStock(world, cell);
  return true;
}

/** Lines between centres skip walls that are seen at a slant, so the walls round any open cell in view count too. A wall may be listed more than once. */
function withFacingWalls(cells: Cells, seen: readonly number[]): number[] {
  const found = [...seen];
  for (const cell of seen) {
    if (terrainAt(cells, cell).encloses) continue;
    const [q, r] = [cubeQ(cells, cell), rowOf(cells, cell)];
    for (const direction of DIRECTIONS) {
      const other = cellAtCube(cells, q + STEP_Q[direction], r + STEP_R[direction]);
      if (other === NO_CELL) continue;
      const { walkable, opaque } = terrainAt(cells, other);
      if (opaque && !walkable) found.push(other);
    }
  }
  return found;
}
