import type { Attack } from '../../src/shared/content/monsters/kind';
import { cellsWithin, directionToward, distance, inLine } from '../../src/shared/hex';
import { canSee } from '../map/sight';
import { markFor, SHAPES } from './shapes';
import { type Mark, styleOf, type Unit } from './unit';
import { monsterAt, SIGHT_RADIUS, type World } from './world';

/** Hitting one other monster outweighs covering this many of the hero's ways out. */
const CARE = 3;

/** The best mark that a monster at `origin` could make on the hero, or null if none would hit. */
export function bestMark(world: World, monster: Unit, origin: number): Mark | null {
  const target = world.hero.cell;
  const marks = possibleMarks(world, styleOf(monster).attack, origin).filter(({ cells }) =>
    cells.includes(target),
  );
  if (marks.length <= 1) return marks[0] ?? null;

  const markedAlready = world.monsters.holding('mark').flatMap(({ mark }) => mark.cells);
  const isWayOut = (cell: number): boolean =>
    distance(world.ground.cells, cell, target) === 1 &&
    !world.occupants.has(cell) &&
    !markedAlready.includes(cell);
  const merits = marks.map(
    (mark) => mark.cells.filter(isWayOut).length - CARE * alliesUnder(world, monster, mark),
  );
  return marks[merits.indexOf(Math.max(...merits))];
}

export function alliesUnder(world: World, maker: Unit, mark: Mark): number {
  return mark.cells.filter((cell) => (monsterAt(world, cell) ?? maker) !== maker).length;
}

/** Straight at the hero first. A lob may also fall beside the hero. */
function possibleMarks(world: World, attack: Attack, origin: number): Mark[] {
  const { cells } = world.ground;
  const target = world.hero.cell;
  const { delivery } = SHAPES[attack.shape];
  const isStraight = delivery === 'shot' || delivery === 'charge';
  if (distance(cells, origin, target) > attack.range || (isStraight && !inLine(cells, origin, target)))
    return [];
  if (!canSee(cells, origin, target, SIGHT_RADIUS)) return [];

  const direction = directionToward(cells, origin, target);
  const beside = delivery === 'lob' ? cellsWithin(cells, target, 1).filter((cell) => cell !== target) : [];
  return [target, ...beside].map((centre) => markFor(cells, attack, origin, direction, centre));
}
