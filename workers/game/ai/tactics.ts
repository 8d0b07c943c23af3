import type { Tactic } from '../../../src/shared/content/monsters/kind';
import { elevationAt, MAX_DIGIT } from '../../../src/shared/grid/cells';
import { cellsWithin, distance } from '../../../src/shared/grid/hex';
import { isHero, styleOf, type Unit } from '../state/unit';
import { unitsOn, type World } from '../state/world';
import { bestMark, costToAllies } from './marking';

const STAND_OFF_CELLS = 3;
/** The merit that a cell loses for each other monster that an attack from it would hit. */
const CARE = 4;

/** A cell from which the hero could be marked. */
interface Stand {
  /** Cells from the hero. */
  readonly gap: number;
  readonly elevation: number;
  /** Cells from the nearest other monster that is beside the hero; 0 if there is none. */
  readonly spread: number;
}

/** How well a stand suits each tactic. Ties go to the nearest. */
const TACTICS: Readonly<Record<Tactic, (stand: Stand) => number>> = {
  close: () => 0,
  surround: ({ spread }) => spread,
  lineUp: ({ gap }) => Math.min(gap, 2),
  perch: ({ gap, elevation }) => Math.min(gap, 2) + elevation,
  standOff: ({ gap }) => Math.min(gap, STAND_OFF_CELLS),
};

/** The cell within reach from which the monster would most like to mark the hero, if there is any. */
export function bestStand(world: World, monster: Unit, reach: readonly number[]): number | undefined {
  const { cells } = world.ground;
  const { attack, tactic } = styleOf(monster);
  const target = world.hero.cell;
  const inRange = reach.filter((cell) => distance(cells, cell, target) <= attack.range);
  if (inRange.length === 0) return undefined;
  const allies = alliesBesideHero(world, monster);
  let best: number | undefined;
  let bestMerit = -Infinity;
  for (const cell of inRange) {
    const merit = TACTICS[tactic](standAt(world, cell, allies));
    const mark =
      merit > bestMerit || world.hero.behaviour.stats.foesAreCareless ? bestMark(world, monster, cell) : null;
    if (!mark) continue;
    const harmed = costToAllies(world, monster, mark);
    if (merit - harmed * CARE > bestMerit) [best, bestMerit] = [cell, merit - harmed * CARE];
  }
  return best;
}

/** Whether no other cell could suit a hunter better than its own, which spares it a search. */
export function isWellPlaced(world: World, monster: Unit): boolean {
  const { attack, tactic } = styleOf(monster);
  const gap = distance(world.ground.cells, monster.cell, world.hero.cell);
  if (gap > attack.range || world.hero.behaviour.stats.foesAreCareless) return false;
  const allies = alliesBesideHero(world, monster);
  const ideal = { gap: attack.range, elevation: MAX_DIGIT, spread: allies.length > 0 ? attack.range + 1 : 0 };
  if (TACTICS[tactic](standAt(world, monster.cell, allies)) < TACTICS[tactic](ideal)) return false;
  const mark = bestMark(world, monster, monster.cell);
  return mark !== null && costToAllies(world, monster, mark) === 0;
}

function alliesBesideHero(world: World, monster: Unit): Unit[] {
  return unitsOn(world, cellsWithin(world.ground.cells, world.hero.cell, 1)).filter(
    (unit) => !isHero(unit) && unit !== monster,
  );
}

function standAt({ ground: { cells }, hero }: World, cell: number, allies: readonly Unit[]): Stand {
  const spread = allies.length > 0 ? Math.min(...allies.map((ally) => distance(cells, cell, ally.cell))) : 0;
  return { gap: distance(cells, cell, hero.cell), elevation: elevationAt(cells, cell), spread };
}
