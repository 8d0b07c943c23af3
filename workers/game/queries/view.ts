import { regionAt } from '../../../src/shared/content/regions';
import type {
  FloorView,
  HeroView,
  MarkView,
  MonsterView,
  Status,
  UnitView,
  View,
} from '../../../src/shared/protocol/view';
import { unavailability } from '../rules/actions/table';
import { attackDamage } from '../rules/resolve-attacks';
import { reachOfHero } from '../rules/routes';
import { conditionsOf } from '../rules/statuses';
import { HERO_SPEED } from '../state/stats';
import { maxHealth, type Unit } from '../state/unit';
import { actionsOf, isThreatened, type World } from '../state/world';

/** The parts of the view that are worked out afresh after each command. */
export type ViewParts = Omit<View, 'floor' | 'cells'>;

export function floorOf({ ground, floor, run: { depth } }: World): FloorView {
  return {
    columns: ground.cells.columns,
    rows: ground.cells.rows,
    depth,
    region: floor.region ?? regionAt(depth),
  };
}

export function viewOf(known: World, offer: readonly string[]): ViewParts {
  return {
    hero: heroOf(known),
    monsters: known.monsters.holding('sighted').map(monsterOf),
    ghosts: known.ghosts.map(monsterOf),
    marks: marksOf(known),
    reach: known.run.ending ? [] : reachOfHero(known),
    status: statusOf(known, offer),
  };
}

/** The parts that differ. */
export function changesOf(before: ViewParts, after: ViewParts): Partial<ViewParts> {
  const isChanged = ([part, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(before[part as keyof ViewParts]);
  return Object.fromEntries(Object.entries(after).filter(isChanged));
}

function unitOf(unit: Unit): UnitView {
  const { id, kind, cell, facing, health } = unit;
  return { id, kind, cell, facing, health, maxHealth: maxHealth(unit) };
}

function heroOf(known: World): HeroView {
  const { run, floor } = known;
  return {
    ...unitOf(known.hero),
    points: floor.points,
    speed: HERO_SPEED,
    relics: run.relics,
    items: run.items,
    actions: actionsOf(known).map((name) => ({ name, unavailable: unavailability(known, name) })),
    conditions: conditionsOf(known.hero),
  };
}

function monsterOf(monster: Unit): MonsterView {
  const conditions = conditionsOf(monster);
  const view = {
    ...unitOf(monster),
    state: monster.mind?.state ?? 'asleep',
    keeper: monster.keeper === true,
  };
  return conditions.length > 0 ? { ...view, conditions } : view;
}

function marksOf(known: World): MarkView[] {
  const { hero } = known;
  return known.monsters.holding('mark').map((maker) => {
    const { cells } = maker.mark;
    const priced = cells.includes(hero.cell) ? [hero.cell] : cells;
    const damage = Math.max(0, ...priced.map((cell) => attackDamage(known, hero, maker, cell)));
    return { maker: maker.sighted ? maker.id : null, cells, damage };
  });
}

function statusOf(known: World, offer: readonly string[]): Status {
  const { run, floor } = known;
  return {
    turn: run.turn,
    threatened: isThreatened(known),
    canUndo: floor.undoSteps.length > 0,
    stairsOpen: floor.stairsOpen,
    countdown: Math.max(0, floor.countdown),
    offer,
    kills: Object.values(run.kills).reduce((sum, count) => sum + count),
    ending: run.ending,
  };
}
