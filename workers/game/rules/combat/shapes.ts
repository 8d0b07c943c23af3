import type { Attack, Shape } from '../../../../src/shared/content/monsters/kind';
import { type Cells, isWalkable, terrainAt } from '../../../../src/shared/grid/cells';
import { edgeAt, heightAbove, isCrossable, reachAt, takesBlows } from '../../../../src/shared/grid/edges';
import { NO_CELL } from '../../../../src/shared/grid/grid';
import { cellsWithin, DIRECTIONS, type Direction, neighbour, rotate } from '../../../../src/shared/grid/hex';
import { canSee } from '../../../map/sight';
import type { Mark } from '../../state/components';
import { isInPlay, type World } from '../../state/world';

interface Aiming {
  readonly cells: Cells;
  readonly origin: number;
  readonly direction: Direction;
  readonly centre: number;
  readonly range: number;
}

interface ShapeRule {
  /** It costs the hero extra to step out of a melee mark that is beside the attacker. */
  readonly delivery: 'melee' | 'shot' | 'lob' | 'charge';
  covers(aiming: Aiming): number[];
}

export const SHAPES: Readonly<Record<Shape, ShapeRule>> = {
  arc: { delivery: 'melee', covers: ({ cells, origin, direction }) => arc(cells, origin, direction) },
  grab: { delivery: 'melee', covers: grab },
  ring: { delivery: 'melee', covers: ({ cells, origin }) => ring(cells, origin) },
  wedge: { delivery: 'melee', covers: wedge },
  sweep: { delivery: 'melee', covers: sweep },
  line: { delivery: 'shot', covers: line },
  star: {
    delivery: 'shot',
    covers: (aiming) => DIRECTIONS.flatMap((direction) => line({ ...aiming, direction })),
  },
  charge: { delivery: 'charge', covers: runway },
  chute: { delivery: 'shot', covers: chute },
  landslide: { delivery: 'shot', covers: landslide },
  spot: { delivery: 'lob', covers: ({ cells, centre }) => (takesBlows(cells, centre) ? [centre] : []) },
  blast: { delivery: 'lob', covers: ({ cells, centre }) => blast(cells, centre) },
};

export function markFor(
  world: World,
  attack: Attack,
  origin: number,
  direction: Direction,
  centre: number,
): Mark {
  const { cells } = world.ground;
  const covered = SHAPES[attack.shape].covers({ cells, origin, direction, centre, range: attack.range });
  return { direction, centre, cells: covered.filter((cell) => isInPlay(world, cell)) };
}

export function arc(cells: Cells, origin: number, facing: Direction): number[] {
  return withinArm(cells, origin, frontOf(facing));
}

/** The cells beside one that an arm reaches. A boulder or a keg may be on them. */
export function ring(cells: Cells, origin: number): number[] {
  return withinArm(cells, origin, DIRECTIONS);
}

export function blast(cells: Cells, centre: number): number[] {
  return centre === NO_CELL ? [] : cellsWithin(cells, centre, 1).filter((cell) => takesBlows(cells, cell));
}

export function frontOf(facing: Direction): Direction[] {
  return [rotate(facing, -1), facing, rotate(facing, 1)];
}

/** Melee reaches across a flat or a slope, never a cliff or a parapet. */
function withinArm(cells: Cells, origin: number, directions: readonly Direction[]): number[] {
  const reached: number[] = [];
  for (const direction of directions)
    if (reachAt(cells, origin, direction) === 'level') reached.push(neighbour(cells, origin, direction));
  return reached;
}

/** An arc that cliffs and parapets do not stop. */
function grab({ cells, origin, direction }: Aiming): number[] {
  return frontOf(direction)
    .map((side) => neighbour(cells, origin, side))
    .filter((cell) => takesBlows(cells, cell));
}

function wedge({ cells, origin, direction }: Aiming): number[] {
  const near = arc(cells, origin, direction);
  const ahead = neighbour(cells, origin, direction);
  return near.includes(ahead) && isWalkable(cells, ahead) ? [...near, ...arc(cells, ahead, direction)] : near;
}

/** An arc two cells deep, which cliffs do not stop. */
function sweep(aiming: Aiming): number[] {
  const near = grab(aiming);
  return [...new Set([...near, ...near.flatMap((origin) => grab({ ...aiming, origin }))])];
}

/** It flies over water and low ground, and spares whatever its maker cannot see. */
function line({ cells, origin, direction, range }: Aiming): number[] {
  const covered: number[] = [];
  for (let steps = 1; steps <= range; steps++) {
    const cell = neighbour(cells, origin, direction, steps);
    if (cell === NO_CELL) break;
    if ((takesBlows(cells, cell) || terrainAt(cells, cell).lethal) && canSee(cells, origin, cell))
      covered.push(cell);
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

/** Where a boulder would roll. */
function chute({ cells, origin, direction, range }: Aiming): number[] {
  const covered: number[] = [];
  for (let cell = origin; covered.length < range && rollsOn(cells, cell, direction); ) {
    cell = neighbour(cells, cell, direction);
    covered.push(cell);
    if (terrainAt(cells, cell).loose) break;
  }
  return covered;
}

/** Three chutes side by side, the middle one last. */
function landslide(aiming: Aiming): number[] {
  const { cells, origin, direction } = aiming;
  const sides = [-1, 1]
    .map((sixths) => rotate(direction, sixths))
    .filter((side) => rollsOn(cells, origin, side));
  const starts = sides.map((side) => neighbour(cells, origin, side));
  return [...starts.flatMap((start) => [start, ...chute({ ...aiming, origin: start })]), ...chute(aiming)];
}

/** Whether the ground lets a boulder go on: over the flat, or down. */
export function rollsOn(cells: Cells, from: number, direction: Direction): boolean {
  return (
    isCrossable(reachAt(cells, from, direction)) &&
    heightAbove(cells, from, neighbour(cells, from, direction)) >= 0
  );
}
