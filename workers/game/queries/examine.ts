import { BRINK_DAMAGE } from '../../../src/shared/content/damage';
import { HEROES, type HeroName } from '../../../src/shared/content/heroes';
import { ITEMS } from '../../../src/shared/content/items';
import { LUNGE_TEXT } from '../../../src/shared/content/modifiers';
import { describePhase } from '../../../src/shared/content/monsters/kind';
import { TRAITS } from '../../../src/shared/content/traits';
import { conditionsOf } from '../../../src/shared/content/wording';
import { counted } from '../../../src/shared/counted';
import {
  clutterAt,
  elevationAt,
  isKnown,
  isWalled,
  LAYERS,
  readLayer,
  terrainAt,
} from '../../../src/shared/grid/cells';
import { heightAbove, takesBlows } from '../../../src/shared/grid/edges';
import { NO_CELL } from '../../../src/shared/grid/grid';
import { ROAD_COST } from '../../../src/shared/grid/steps';
import type { Examination } from '../../../src/shared/protocol/queries';
import type { Route } from '../../../src/shared/protocol/trace';
import type { StateName } from '../../../src/shared/protocol/view';
import { footingOf } from '../ai/mind';
import { reachOf, standFor } from '../ai/movement';
import { watchedCells } from '../ai/senses';
import { damageOf } from '../rules/combat/damage';
import { attackDamage } from '../rules/combat/resolve-attacks';
import { groundMarks, hazardDamage, hazardsOf } from '../rules/ground/hazards';
import { hooksAt } from '../rules/ground/terrain';
import { emit } from '../rules/hook-dispatch';
import { collision } from '../rules/movement/push';
import { capitalised } from '../rules/narration/wording';
import { isOnMap } from '../rules/turn/planning';
import {
  maxHealth,
  nextPhaseOf,
  rowOfMonster,
  speedOf,
  statusOf,
  styleOf,
  UNIT,
  type Unit,
} from '../state/unit';
import { monsterAt, type World } from '../state/world';

const STATE_TEXTS: Readonly<Record<StateName, string>> = {
  asleep: 'It is asleep. It wakes if it hears a noise, or if you end a turn in the area shown.',
  patrol:
    'It is on patrol. It notices you if you step into the area shown, and comes to look if it hears you.',
  alert:
    'It has noticed you. It loses this turn, and then shouts and hunts you. If you hurt or push it, it hunts at once.',
  hunt: 'It is hunting you. If it can, it will mark an attack from a cell in the area shown.',
  windUp:
    'It attacks the marked cells when you end your turn, unless it dies or is stunned first. If you push it, the mark moves too.',
  stunned: 'It is stunned. It loses a turn, and then hunts you again.',
  search:
    'It is searching where it last saw or heard something. It hunts you if it sees you, and gives up after a few turns.',
  flee: 'It is running to raise the alarm. If you hurt or push it, it turns to fight.',
  dying: 'It is dead.',
};
const FROZEN = 'It does nothing while it is behind a shut door.';

/** Stands for a monster with no traits, in saying what the ground would do to one. */
const ANY_FOE = UNIT.create({ id: -1 });

/** All that there is to know about a cell. */
export function examine(world: World, cell: number, traced: boolean): Examination {
  const { hero, ground } = world;
  const bare = { cell, zone: [], route: null };
  if (!isOnMap(ground.cells, cell) || !isKnown(ground.cells, cell))
    return { ...bare, title: 'Unexplored', lines: ['You have not seen this cell.'] };
  const lines = describeGround(world, cell);
  const monster = monsterAt(world, cell);
  const frozen = world.frozen.find((unit) => unit.cell === cell);
  if (frozen)
    return {
      ...bare,
      title: rowOfMonster(frozen).title,
      lines: [...describeMonster(world, frozen, FROZEN), ...lines],
    };
  if (monster) {
    const { title } = rowOfMonster(monster);
    return {
      cell,
      title,
      lines: [...describeMonster(world, monster), ...lines],
      zone: zoneOf(world, monster),
      route: routeOf(world, monster, traced),
    };
  }
  const zone = hooksAt(world, cell)
    .flatMap((hooks) => hooks.zone?.(world, cell) ?? [])
    .filter((near) => isKnown(ground.cells, near));
  if (cell !== hero.cell)
    return { ...bare, title: capitalised(terrainAt(ground.cells, cell).name), lines, zone };
  const { title, text } = HEROES[hero.kind as HeroName];
  return { ...bare, title: `You, the ${title}`, lines: [text, ...lines] };
}

function describeMonster(
  world: World,
  monster: Unit,
  state = monster.mind && STATE_TEXTS[monster.mind.state],
): string[] {
  const speed = speedOf(monster);
  const nextPhase = nextPhaseOf(monster);
  const { range, damage } = styleOf(monster).attack;
  const lines: string[] = [];
  emit(world, 'modifyDescription', { unit: monster, lines }, monster);
  return present([
    rowOfMonster(monster).text,
    state,
    `Health ${monster.health} of ${maxHealth(monster)}. Damage ${damage}, range ${range}, speed ${speed}.`,
    ...monster.traits.map((trait) => TRAITS[trait].text),
    ...conditionsOf(monster).map((condition) => `${condition}.`),
    nextPhase && describePhase(nextPhase),
    monster.summoner !== undefined && 'It dies with the guardian that summoned it.',
    ...lines,
    monster.behaviour.stats.lunges && LUNGE_TEXT,
    monster.loot && `It has your ${ITEMS[monster.loot].title}.`,
  ]);
}

function describeGround(world: World, cell: number): string[] {
  const { cells } = world.ground;
  const { name, text, opaque, lethal, walkable } = terrainAt(cells, cell);
  const rise = heightAbove(cells, cell, world.hero.cell);
  const comparison =
    rise === 0 ? '' : `, which is ${counted(Math.abs(rise), 'level')} ${rise > 0 ? 'above' : 'below'} you`;
  const marks = world.monsters.holding('mark').filter(({ mark }) => mark.cells.includes(cell));
  const victim = monsterAt(world, cell) ?? world.hero;
  const damages = [
    ...marks.map((maker) => attackDamage(world, victim, maker, cell)),
    ...hazardsOf(world)
      .filter((hazard) => hazard.cells.includes(cell))
      .map((hazard) => hazardDamage(world, victim, hazard, cell)),
  ];
  return present([
    damages.length > 0 && `This cell is marked for ${damages.reduce((sum, damage) => sum + damage)} damage.`,
    text,
    ...hooksAt(world, cell).flatMap(({ describe }) => describe?.(world, cell) ?? []),
    takesBlows(cells, cell) && `The height here is ${elevationAt(cells, cell)}${comparison}.`,
    lethal && 'It kills an enemy that is pushed in.',
    lethal &&
      !world.hero.behaviour.stats.isSteadfast &&
      `If you are pushed at it, you catch the edge and take ${BRINK_DAMAGE} damage.`,
    opaque &&
      (walkable
        ? `The ${name} blocks sight, arrows and spears.`
        : `An enemy that is pushed into it takes ${damageOf(world, ANY_FOE, collision('', world.hero), cell)} damage.`),
    walkable &&
      clutterAt(cells, cell) > 0 &&
      `Rubble adds ${counted(clutterAt(cells, cell), 'movement point')} to the cost of stepping here.`,
    readLayer(cells, cell, LAYERS.roads) !== 0 &&
      `A step along the road costs ${counted(ROAD_COST, 'movement point')}.`,
    walkable && isWalled(cells, cell) && 'A parapet here blocks steps and most melee attacks, but not sight.',
  ]);
}

function present(lines: readonly (string | false | undefined)[]): string[] {
  return lines.filter((line) => typeof line === 'string');
}

function zoneOf(world: World, monster: Unit): number[] {
  if (monster.mark) return [...monster.mark.cells];
  if (monster.unaware) return world.hero.behaviour.stats.isHidden ? [] : watchedCells(world, monster);
  const losesNextTurn = (statusOf(monster, 'stunned')?.turns ?? 0) > 1;
  return losesNextTurn ? [] : reachOf(world, monster);
}

function routeOf(world: World, monster: Unit, trace: boolean): Route | null {
  const speed = speedOf(monster);
  const stand = monster.pursuit && standFor(world, monster, reachOf(world, monster), groundMarks(world));
  const goal = monster.patrol?.goal ?? stand ?? monster.flight ?? monster.quarry ?? NO_CELL;
  if (goal === NO_CELL || speed === 0 || monster.mark || monster.dazed) return null;
  const occupied = [...world.occupants.keys()].filter((cell) => cell !== goal);
  return world.ground.search(footingOf(monster)).route(monster.cell, goal, { speed, occupied, trace });
}
