import type { Attack, Shape } from '../../../src/shared/content/monsters/kind';
import { type Cells, isWalkable, terrainAt } from '../../../src/shared/grid/cells';
import { NO_CELL } from '../../../src/shared/grid/grid';
import { cellsWithin, DIRECTIONS, type Direction, neighbour, rotate } from '../../../src/shared/grid/hex';
import { canSee } from '../../map/sight';
import type { Mark } from '../state/components';
import { SIGHT_RADIUS } from '../state/world';
import { edgeAt } from './edges';

interface Aiming {
  readonly cells: Cells;
  readonly origin: number;
  readonly direction: Direction;
  readonly centre: number;
  readonly range: number;
}

interface ShapeRule {
  /** Melee makes it dearer to step out of the marked cells beside its maker. */
  readonly delivery: 'melee' | 'shot' | 'lob' | 'charge';
  covers(aiming: Aiming): number[];
}

export const SHAPES: Readonly<Record<Shape, ShapeRule>> = {
  arc: { delivery: 'melee', covers: ({ cells, origin, direction }) => arc(cells, origin, direction) },
  grab: { delivery: 'melee', covers: grab },
  ring: { delivery: 'melee', covers: ({ cells, origin }) => ring(cells, origin) },
  wedge: { delivery: 'melee', covers: wedge },
  line: { delivery: 'shot', covers: line },
  star: {
    delivery: 'shot',
    covers: (aiming) => DIRECTIONS.flatMap((direction) => line({ ...aiming, direction })),
  },
  charge: { delivery: 'charge', covers: runway },
  blast: { delivery: 'lob', covers: ({ cells, centre }) => blast(cells, centre) },
};

export function markFor(
  cells: Cells,
  attack: Attack,
  origin: number,
  direction: Direction,
  centre: number,
): Mark {
  const covered = SHAPES[attack.shape].covers({ cells, origin, direction, centre, range: attack.range });
  return { direction, centre, cells: covered };
}

export function arc(cells: Cells, origin: number, facing: Direction): number[] {
  return withinArm(cells, origin, frontOf(facing));
}

export function ring(cells: Cells, origin: number): number[] {
  return withinArm(cells, origin, DIRECTIONS);
}

export function blast(cells: Cells, centre: number): number[] {
  return centre === NO_CELL ? [] : cellsWithin(cells, centre, 1).filter((cell) => isWalkable(cells, cell));
}

export function frontOf(facing: Direction): Direction[] {
  return [rotate(facing, -1), facing, rotate(facing, 1)];
}

/** Melee reaches across a flat or a slope, never a cliff or a parapet. */
function withinArm(cells: Cells, origin: number, directions: readonly Direction[]): number[] {
  const reached: number[] = [];
  for (const direction of directions)
    if (edgeAt(cells, origin, direction) === 'level') reached.push(neighbour(cells, origin, direction));
  return reached;
}

/** An arc that cliffs and parapets do not stop. */
function grab({ cells, origin, direction }: Aiming): number[] {
  return frontOf(direction)
    .map((side) => neighbour(cells, origin, side))
    .filter((cell) => isWalkable(cells, cell));
}

function wedge({ cells, origin, direction }: Aiming): number[] {
  const near = arc(cells, origin, direction);
  const ahead = neighbour(cells, origin, direction);
  return near.includes(ahead) ? [...near, ...arc(cells, ahead, direction)] : near;
}

/** It flies over water and low ground, and spares whatever its maker cannot see. */
function line({ cells, origin, direction, range }: Aiming): number[] {
  const covered: number[] = [];
  for (let steps = 1; steps <= range; steps++) {
    const cell = neighbour(cells, origin, direction, steps);
    if (cell === NO_CELL) break;
    const { walkable, lethal } = terrainAt(cells, cell);
    if ((walkable || lethal) && canSee(cells, origin, cell, SIGHT_RADIUS)) covered.push(cell);
  }
  return covered;
}

function runway({ cells, origin, direction, range }: Aiming): number[] {
  const covered: number[] = [];
  for (let cell = origin; covered.length < range && edgeAt(cells, cell, direction) === 'level'; ) {
    cell = neighbour(cells, cell, direction);
    covered.push(cell);
  }
  return covered;
}
