import { type Cells, isWalkable, terrainAt } from '../../src/shared/cells';
import type { Attack, Shape } from '../../src/shared/content/monsters/kind';
import { NO_CELL } from '../../src/shared/grid';
import {
  cellsWithin,
  DIRECTIONS,
  type Direction,
  directionToward,
  distance,
  inLine,
  neighbour,
  rotate,
} from '../../src/shared/hex';
import { TERRAIN_KINDS } from '../../src/shared/terrain';
import { canSee } from '../map/sight';
import { type Edge, edgeAt } from './edges';
import type { Mark } from './unit';
import { SIGHT_RADIUS } from './world';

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

const LEVEL: readonly Edge[] = ['level'];
const ANY_HEIGHT: readonly Edge[] = ['level', 'rise', 'drop'];

export const SHAPES: Readonly<Record<Shape, ShapeRule>> = {
  arc: { delivery: 'melee', covers: ({ cells, origin, direction }) => arc(cells, origin, direction) },
  grab: {
    delivery: 'melee',
    covers: ({ cells, origin, direction }) => arc(cells, origin, direction, ANY_HEIGHT),
  },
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

export function markAt(cells: Cells, attack: Attack, origin: number, target: number): Mark {
  return markFor(cells, attack, origin, directionToward(cells, origin, target), target);
}

/** Whether an attacker at `origin` could mark `target`. */
export function bearsOn(cells: Cells, attack: Attack, origin: number, target: number): boolean {
  if (distance(cells, origin, target) > attack.range) return false;
  const { delivery } = SHAPES[attack.shape];
  if ((delivery === 'shot' || delivery === 'charge') && !inLine(cells, origin, target)) return false;
  return (
    canSee(cells, origin, target, SIGHT_RADIUS) &&
    markAt(cells, attack, origin, target).cells.includes(target)
  );
}

export function arc(cells: Cells, origin: number, facing: Direction, across = LEVEL): number[] {
  return neighboursAcross(cells, origin, [rotate(facing, -1), facing, rotate(facing, 1)], across);
}

/** The neighbours that an arm can reach. */
export function ring(cells: Cells, origin: number): number[] {
  return neighboursAcross(cells, origin, DIRECTIONS, LEVEL);
}

export function blast(cells: Cells, centre: number): number[] {
  return centre === NO_CELL ? [] : cellsWithin(cells, centre, 1).filter((cell) => isWalkable(cells, cell));
}

function neighboursAcross(
  cells: Cells,
  origin: number,
  directions: readonly Direction[],
  across: readonly Edge[],
): number[] {
  return directions
    .filter((direction) => across.includes(edgeAt(cells, origin, direction)))
    .map((direction) => neighbour(cells, origin, direction));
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
    const { walkable, lethal } = TERRAIN_KINDS[terrainAt(cells, cell)];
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
