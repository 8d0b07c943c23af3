import { OMENS } from '../../../src/shared/content/omens';
import { regionAt } from '../../../src/shared/content/regions';
import type { Effect } from '../../../src/shared/protocol/queries';
import {
  type Choice,
  damageByCell,
  type FloorView,
  type HeroView,
  type MarkView,
  type MonsterView,
  type Status,
  type UnitView,
  type View,
} from '../../../src/shared/protocol/view';
import { unavailability } from '../rules/actions/table';
import { offersUnderfoot } from '../rules/choices';
import { type Hazard, hazardDamage, hazardsOf } from '../rules/hazards';
import { emit } from '../rules/hook-dispatch';
import { plan } from '../rules/planning';
import { attackDamage } from '../rules/resolve-attacks';
import { reachOfHero } from '../rules/routes';
import { conditionsOf } from '../rules/statuses';
import { reminders } from '../rules/terrain';
import { HERO_SPEED } from '../state/stats';
import { maxHealth, type Unit } from '../state/unit';
import { actionsOf, isThreatened, monsterAt, type World } from '../state/world';

/** The parts of the view that are worked out afresh after each command. */
export type ViewParts = Omit<View, 'floor' | 'cells'>;

export function floorOf({ ground, floor, run: { depth, ruleset, omen } }: World): FloorView {
  const { columns, rows } = ground.cells;
  return {
    columns,
    rows,
    depth,
    region: floor.region ?? regionAt(depth),
    difficulty: ruleset.difficulty,
    omen: omen ?? null,
    ...(ruleset.twist && { twist: ruleset.twist }),
  };
}

/** The offers under the hero, and then the omens, if the hero could descend. */
export function choicesOf(known: World): Choice[] {
  const { omens, stairsOpen } = known.floor;
  const canDescend = stairsOpen && omens.length > 0 && plan(known, { type: 'descend' }).ok;
  const onStairs = (canDescend ? omens : []).map((omen): Choice => {
    const { title, danger, prize } = OMENS[omen];
    return {
      kind: 'omen',
      name: omen,
      title,
      text: `${danger} ${prize}`,
      shards: 0,
      maxHealth: 0,
      unavailable: null,
      command: { type: 'descend', omen },
    };
  });
  return [...offersUnderfoot(known).map(({ take: _take, ...choice }) => choice), ...onStairs];
}

export function viewOf(known: World): ViewParts {
  return {
    hero: heroOf(known),
    monsters: known.monsters.holding('sighted').map(monsterOf),
    ghosts: known.ghosts.map(monsterOf),
    marks: [...marksOf(known), ...groundMarksOf(known)],
    reach: known.run.ending ? [] : reachOfHero(known),
    status: runStatusOf(known),
  };
}

/** Marks push, and kill each other's makers, so what a unit would lose is found by trying a wait. */
export function withLosses(view: ViewParts, effectsOfWaiting: () => readonly Effect[]): ViewParts {
  const marked = damageByCell(view.marks);
  if (marked.size === 0) return view;
  const effects = effectsOfWaiting();
  const told = <Shown extends UnitView>(unit: Shown): Shown => {
    const sum = marked.get(unit.cell) ?? 0;
    const { damage = 0, killed } = effects.find(({ id }) => id === unit.id) ?? {};
    // A blow that kills is told in full.
    const loss = Math.max(damage, killed ? sum : 0);
    return loss === sum || unit.health === 0 ? unit : { ...unit, loss };
  };
  return { ...view, hero: told(view.hero), monsters: view.monsters.map(told) };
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
  const conditions = conditionsOf(known.hero);
  emit(known, 'modifyConditions', conditions);
  return {
    ...unitOf(known.hero),
    points: floor.points,
    speed: HERO_SPEED,
    shards: run.shards,
    relics: run.relics,
    items: run.items,
    actions: actionsOf(known).map((name) => ({ name, unavailable: unavailability(known, name) })),
    conditions,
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
  return known.monsters.holding('mark').map((maker) => {
    const { cells } = maker.mark;
    const price = (victim: Unit, cell: number): number => attackDamage(known, victim, maker, cell);
    return { maker: maker.sighted ? maker.id : null, ...priced(known, cells, price) };
  });
}

/** The single cells of one terrain are shown as one mark. */
function groundMarksOf(known: World): MarkView[] {
  const groups = new Map<string, Hazard[]>();
  for (const hazard of known.run.ending ? [] : hazardsOf(known)) {
    const key = hazard.cells.length === 1 ? hazard.terrain : `${hazard.cell}`;
    if (hazard.cells.length > 0) groups.set(key, [...(groups.get(key) ?? []), hazard]);
  }
  return [...groups.values()].map((hazards) => {
    const byCell = new Map(hazards.flatMap((hazard) => hazard.cells.map((cell) => [cell, hazard])));
    const price = (victim: Unit, cell: number): number =>
      hazardDamage(known, victim, byCell.get(cell) as Hazard, cell);
    return { maker: null, ground: hazards[0].terrain, ...priced(known, [...byCell.keys()], price) };
  });
}

function priced(
  known: World,
  cells: readonly number[],
  price: (victim: Unit, cell: number) => number,
): Pick<MarkView, 'cells' | 'damage' | 'amounts'> {
  const toHero = cells.map((cell) => price(known.hero, cell));
  const damage = toHero[cells.indexOf(known.hero.cell)] ?? Math.max(0, ...toHero);
  const amounts = cells.map((cell, index) => {
    const foe = monsterAt(known, cell);
    return foe?.sighted ? price(foe, cell) : toHero[index];
  });
  return amounts.every((amount) => amount === damage) ? { cells, damage } : { cells, damage, amounts };
}

function runStatusOf(known: World): Status {
  const { run, floor } = known;
  const choices = choicesOf(known);
  return {
    turn: run.turn,
    threatened: isThreatened(known),
    canUndo: floor.undoSteps.length > 0,
    stairsOpen: floor.stairsOpen,
    countdown: Math.max(0, floor.countdown),
    offer: [...new Set(choices.flatMap(({ kind, name }) => (kind === 'relic' ? name : [])))],
    choices,
    reminders: floor.stairsOpen ? reminders(known) : [],
    kills: Object.values(run.kills).reduce((sum, count) => sum + count),
    ending: run.ending,
    ...(run.ruleset.turns && { turnsLeft: run.ruleset.turns + 1 - run.turn }),
  };
}
