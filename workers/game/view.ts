import { regionAt } from '../../src/shared/content/regions';
import type {
  FloorView,
  HeroView,
  MarkView,
  MonsterView,
  Status,
  UnitView,
  View,
} from '../../src/shared/view';
import { unavailability } from './actions/rules';
import { reachOfHero } from './routes';
import { damageTo } from './systems/landing';
import { maxHealth, type Unit } from './unit';
import { counted } from './wording';
import { actionsOf, HERO_SPEED, isThreatened, type World } from './world';

/** The parts of the view that are worked out afresh after each command. */
export type Scene = Omit<View, 'floor' | 'cells'>;

export function floorOf({ ground, visit, career: { depth } }: World): FloorView {
  return {
    columns: ground.cells.columns,
    rows: ground.cells.rows,
    depth,
    region: visit.region ?? regionAt(depth),
  };
}

export function sceneOf(known: World, offer: readonly string[]): Scene {
  return {
    hero: heroOf(known),
    monsters: known.monsters.holding('sighted').map(monsterOf),
    ghosts: known.ghosts.map(monsterOf),
    marks: marksOf(known),
    reach: known.career.ending ? [] : reachOfHero(known),
    status: statusOf(known, offer),
  };
}

/** The parts that differ. */
export function changesOf(before: Scene, after: Scene): Partial<Scene> {
  const isChanged = ([part, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(before[part as keyof Scene]);
  return Object.fromEntries(Object.entries(after).filter(isChanged));
}

function unitOf(unit: Unit): UnitView {
  const { id, kind, cell, facing, health } = unit;
  return { id, kind, cell, facing, health, maxHealth: maxHealth(unit) };
}

function heroOf(known: World): HeroView {
  const { career, visit } = known;
  const conditions: string[] = [];
  if (visit.climbing !== null) conditions.push('Half way up a cliff');
  if (visit.hiddenFor > 0) conditions.push(`Hidden for ${counted(visit.hiddenFor, 'turn')}`);
  if (career.secondLifeSpent) conditions.push('Second life spent');
  return {
    ...unitOf(known.hero),
    points: visit.points,
    speed: HERO_SPEED,
    relics: career.relics,
    items: career.items,
    actions: actionsOf(known).map((name) => ({ name, unavailable: unavailability(known, name) })),
    conditions,
  };
}

function monsterOf(monster: Unit): MonsterView {
  return { ...unitOf(monster), state: monster.mind?.state ?? 'asleep', keeper: monster.keeper === true };
}

function marksOf(known: World): MarkView[] {
  const { hero } = known;
  return known.monsters.holding('mark').map((maker) => {
    const { cells } = maker.mark;
    const priced = cells.includes(hero.cell) ? [hero.cell] : cells;
    const damage = Math.max(0, ...priced.map((cell) => damageTo(known, hero, maker, cell)));
    return { maker: maker.sighted ? maker.id : null, cells, damage };
  });
}

function statusOf(known: World, offer: readonly string[]): Status {
  const { career, visit } = known;
  return {
    turn: career.turn,
    threatened: isThreatened(known),
    canUndo: visit.footprints.length > 0,
    stairsOpen: visit.stairsOpen,
    countdown: Math.max(0, visit.countdown),
    offer,
    kills: Object.values(career.kills).reduce((sum, count) => sum + count),
    ending: career.ending,
  };
}
