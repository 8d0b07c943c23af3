import { AMBUSH_DAMAGE, BRINK_DAMAGE } from '../../../src/shared/content/damage';
import { HEROES, type HeroName } from '../../../src/shared/content/heroes';
import { ITEMS } from '../../../src/shared/content/items';
import { TRAITS } from '../../../src/shared/content/traits';
import { counted } from '../../../src/shared/counted';
import {
  clutterAt,
  elevationAt,
  Fog,
  fogAt,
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
import { hitOn } from '../rules/damage';
import { isKnown } from '../rules/ground-memory';
import { groundMarks, hazardDamage, hazardsOf } from '../rules/hazards';
import { isOnMap } from '../rules/planning';
import { collision } from '../rules/push';
import { attackDamage } from '../rules/resolve-attacks';
import { conditionsOf } from '../rules/statuses';
import { hooksAt, stockAt } from '../rules/terrain';
import { capitalised } from '../rules/wording';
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
  asleep: `Asleep. A noise wakes it, and so does ending a turn in its zone. Until then a strike deals ${AMBUSH_DAMAGE} more.`,
  patrol: `On patrol. It notices you if you step into its cone, or end a turn in its zone, and only then walks on. Until then a strike deals ${AMBUSH_DAMAGE} more.`,
  alert: 'Alert. It loses this turn, then shouts and hunts. If you hurt or push it, it hunts at once.',
  hunt: 'Hunting. It moves within its reach, then marks an attack if it can. Out of your sight it can only search.',
  windUp:
    'Winding up. Its mark lands when you end your turn, unless it dies or is stunned. A push moves the mark too.',
  stunned: 'Stunned. It hunts again when it comes round.',
  search: 'Searching where it last saw or heard you. It hunts on seeing you, and gives up after a few turns.',
  flee: 'Running off. Hurt or push it, and it turns to fight, unless it is getting away.',
  dying: 'Dead.',
};

/** Stands for a monster with no traits, in saying what the ground would do to one. */
const ANY_FOE = UNIT.create({ id: -1 });

/** All that a known world holds about a cell. */
export function examine(known: World, cell: number, traced: boolean): Examination {
  const { hero, ground } = known;
  const bare = { cell, zone: [], route: null };
  if (!isOnMap(ground.cells, cell) || !isKnown(ground.cells, cell))
    return { ...bare, title: 'Unexplored', lines: ['You have not seen this cell.'] };
  const lines = describeGround(known, cell);
  const monster = monsterAt(known, cell);
  const ghost = known.ghosts.find((remembered) => remembered.cell === cell);
  if (ghost) {
    const { title, text } = rowOfMonster(ghost);
    const memory = `It was ${ghost.slumber ? 'asleep ' : ''}here when you last saw it.`;
    return {
      ...bare,
      title: `${title}, out of sight`,
      lines: [memory, text, ...lines],
      zone: ghost.slumber ? zoneOf(known, ghost) : [],
    };
  }
  if (monster?.sighted) {
    const { title } = rowOfMonster(monster);
    return {
      cell,
      title,
      lines: [...describeMonster(known, monster), ...lines],
      zone: zoneOf(known, monster),
      route: routeOf(known, monster, traced),
    };
  }
  const zone =
    stockAt(known, cell)
      .guards?.map((guard) => guard.cell)
      .filter((near) => isKnown(ground.cells, near)) ?? [];
  if (cell !== hero.cell)
    return { ...bare, title: capitalised(terrainAt(ground.cells, cell).name), lines, zone };
  const { title, text } = HEROES[hero.kind as HeroName];
  return { ...bare, title: `You, the ${title}`, lines: [text, ...lines] };
}

function describeMonster(known: World, monster: Unit): string[] {
  const speed = speedOf(monster);
  const { text, punishes } = rowOfMonster(monster);
  const nextPhase = nextPhaseOf(monster);
  const { range } = styleOf(monster).attack;
  const damage = attackDamage(known, known.hero, monster);
  return present([
    text,
    monster.mind && STATE_TEXTS[monster.mind.state],
    `Health ${monster.health} of ${maxHealth(monster)}. Damage ${damage}, range ${range}, speed ${speed}.`,
    monster.keeper && 'It keeps the stairs down, which open when it dies.',
    ...monster.traits.map((trait) => TRAITS[trait].text),
    ...conditionsOf(monster).map((condition) => `${condition}.`),
    nextPhase && `It changes its ways at ${nextPhase.atHealth} health.`,
    monster.summoned && 'It was summoned or split off, and pays nothing.',
    monster.misses === 1 && !monster.behaviour.stats.lunges && 'Its last attack missed.',
    monster.behaviour.stats.lunges &&
      'Its next attack is a lunge along a line, which carries it along, and over any edge.',
    monster.latecomer && 'It came by the stairs. It always knows where you are, and scales cliffs.',
    monster.loot && `It has your ${ITEMS[monster.loot].title}.`,
    `It punishes ${punishes}.`,
  ]);
}

function describeGround(known: World, cell: number): string[] {
  const { cells } = known.ground;
  const { name, text, opaque, encloses, lethal, walkable } = terrainAt(cells, cell);
  const rise = heightAbove(cells, cell, known.hero.cell);
  const comparison =
    rise === 0 ? '' : `: ${counted(Math.abs(rise), 'level')} ${rise > 0 ? 'above' : 'below'} you`;
  const marks = known.monsters.holding('mark').filter(({ mark }) => mark.cells.includes(cell));
  const occupant = monsterAt(known, cell);
  const victim = occupant?.sighted ? occupant : known.hero;
  const damages = [
    ...marks.map((maker) => attackDamage(known, victim, maker, cell)),
    ...hazardsOf(known)
      .filter((hazard) => hazard.cells.includes(cell))
      .map((hazard) => hazardDamage(known, victim, hazard, cell)),
  ];
  return present([
    damages.length > 0 && `Marked for ${damages.reduce((sum, damage) => sum + damage)} damage.`,
    text,
    ...hooksAt(known, cell).flatMap(({ describe }) => describe?.(known, cell) ?? []),
    takesBlows(cells, cell) && `Elevation ${elevationAt(cells, cell)}${comparison}.`,
    lethal && 'It kills a foe that is pushed in.',
    lethal &&
      !known.hero.behaviour.stats.isSteadfast &&
      `Pushed at it, you hold on and take ${BRINK_DAMAGE}.`,
    opaque &&
      (walkable
        ? `The ${name} hides ${encloses ? 'what lies' : 'monsters'} behind it.`
        : `A foe pushed against it takes ${hitOn(known, ANY_FOE, collision(''), cell).amount}.`),
    walkable && clutterAt(cells, cell) > 0 && `Rubble: entering costs ${clutterAt(cells, cell)} more.`,
    readLayer(cells, cell, LAYERS.roads) !== 0 && `A step along its road costs ${ROAD_COST}.`,
    walkable && isWalled(cells, cell) && 'Behind a parapet, which stops steps and blows but not sight.',
    walkable && fogAt(cells, cell) === Fog.remembered && 'Out of sight: a monster could be here.',
  ]);
}

function present(lines: readonly (string | false | undefined)[]): string[] {
  return lines.filter((line) => typeof line === 'string');
}

function zoneOf(known: World, monster: Unit): number[] {
  if (monster.mark) return [...monster.mark.cells];
  if (monster.unaware) return known.hero.behaviour.stats.isHidden ? [] : watchedCells(known, monster);
  const losesNextTurn = (statusOf(monster, 'stunned')?.turns ?? 0) > 1;
  return losesNextTurn ? [] : reachOf(known, monster);
}

function routeOf(known: World, monster: Unit, trace: boolean): Route | null {
  const speed = speedOf(monster);
  const stand = monster.pursuit && standFor(known, monster, reachOf(known, monster), groundMarks(known));
  const goal = monster.patrol?.goal ?? stand ?? monster.flight?.to ?? monster.quarry ?? NO_CELL;
  if (goal === NO_CELL || speed === 0 || monster.mark || monster.dazed) return null;
  const occupied = [...known.occupants.keys()].filter((cell) => cell !== goal);
  return known.ground.search(footingOf(monster)).route(monster.cell, goal, { speed, occupied, trace });
}
