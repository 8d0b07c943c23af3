import type { Attack } from '../../../src/shared/content/monsters/kind';
import { cellsWithin, directionToward, distance, inLine } from '../../../src/shared/grid/hex';
import { canSee } from '../../map/sight';
import { markFor, SHAPES } from '../rules/combat/shapes';
import type { Mark } from '../state/components';
import { styleOf, type Unit } from '../state/unit';
import { monsterAt, type World } from '../state/world';

/** Hitting a monster, even the attacker, costs as much as covering this many of the hero's escape cells gains. */
const CARE = 3;

/** Whether a monster could mark the hero from where it stands. */
export function canMark(world: World, monster: Unit): boolean {
  return directMark(world, styleOf(monster).attack, monster.cell) !== null;
}

/** The best mark that a monster at `origin` could make on the hero, or null if none would hit. */
export function bestMark(world: World, monster: Unit, origin: number): Mark | null {
  const { cells } = world.ground;
  const { attack } = styleOf(monster);
  const direct = directMark(world, attack, origin);
  if (!direct || SHAPES[attack.shape].delivery !== 'lob') return direct;

  // A lob may fall beside the hero instead, to cover more ways out.
  const beside = cellsWithin(cells, world.hero.cell, 1).filter((cell) => cell !== world.hero.cell);
  const isMarked = (cell: number): boolean =>
    world.monsters.all.some(({ mark }) => mark?.cells.includes(cell));
  const waysOut = beside.filter((cell) => !world.occupants.has(cell) && !isMarked(cell));
  let best = direct;
  let bestMerit = -Infinity;
  for (const centre of [direct.centre, ...beside]) {
    const mark = centre === direct.centre ? direct : markFor(world, attack, origin, direct.direction, centre);
    if (!mark.cells.includes(world.hero.cell)) continue;
    let merit = -CARE * (costToAllies(world, monster, mark) + Number(mark.cells.includes(origin)));
    for (const cell of waysOut) if (mark.cells.includes(cell)) merit++;
    if (merit > bestMerit) [best, bestMerit] = [mark, merit];
  }
  return best;
}

/** How many other monsters a mark covers. It is negative when enemies want to hit each other. */
export function costToAllies(world: World, maker: Unit, mark: Mark): number {
  let allies = 0;
  for (const cell of mark.cells) if ((monsterAt(world, cell) ?? maker) !== maker) allies++;
  return world.hero.behaviour.stats.foesAreCareless ? -allies : allies;
}

/** The mark that is aimed straight at the hero, if it would hit. */
function directMark(world: World, attack: Attack, origin: number): Mark | null {
  const { cells } = world.ground;
  const target = world.hero.cell;
  const { delivery } = SHAPES[attack.shape];
  const isStraight = delivery === 'shot' || delivery === 'charge';
  if (distance(cells, origin, target) > attack.range || (isStraight && !inLine(cells, origin, target)))
    return null;
  if (!canSee(cells, origin, target)) return null;
  const mark = markFor(world, attack, origin, directionToward(cells, origin, target), target);
  return mark.cells.includes(target) ? mark : null;
}
