import { ACTIONS } from '../../../src/shared/content/actions';
import { OMENS } from '../../../src/shared/content/omens';
import { regionAt } from '../../../src/shared/content/regions';
import type { KnownStatus } from '../../../src/shared/content/wording';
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
import { FREE, offersUnderfoot } from '../rules/actions/choices';
import { unavailability } from '../rules/actions/table';
import { attackDamage } from '../rules/combat/resolve-attacks';
import { doorsBeside, roomBehind } from '../rules/dungeon/room-shape';
import { type Hazard, hazardDamage, hazardsOf } from '../rules/ground/hazards';
import { emit } from '../rules/hook-dispatch';
import { reachOfHero } from '../rules/movement/routes';
import { objectionToStairs, plan } from '../rules/turn/planning';
import { HERO_SPEED } from '../state/stats';
import { maxHealth, styleOf, type Unit } from '../state/unit';
import { actionsOf, isThreatened, monsterAt, turnOfFight, type World } from '../state/world';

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
    ...(ruleset.kit && { kit: ruleset.kit }),
  };
}

/** The offers under the hero, the rooms at whose doors the hero stands, and the omens, if the hero could descend. */
export function choicesOf(world: World): Choice[] {
  const { omens, fight } = world.floor;
  const rooms = (fight ? [] : doorsBeside(world.ground.cells, world.hero.cell)).map(
    (door): Choice => ({
      ...FREE,
      kind: 'room',
      name: '',
      title: 'Enter the room',
      text: ACTIONS.enter.text,
      command: { type: 'enter', door },
    }),
  );
  const canDescend = omens.length > 0 && plan(world, { type: 'descend' }).ok;
  const onStairs = (canDescend ? omens : []).map((omen): Choice => {
    const { title, danger, prize } = OMENS[omen];
    return {
      kind: 'omen',
      name: omen,
      title,
      text: `${danger} ${prize}`,
      ...FREE,

      command: { type: 'descend', omen },
    };
  });
  return [...offersUnderfoot(world).map(({ take: _take, ...choice }) => choice), ...rooms, ...onStairs];
}

export function viewOf(world: World): ViewParts {
  return {
    hero: heroOf(world),
    monsters: [
      ...world.monsters.all.map(monsterOf),
      ...world.frozen.map((unit) => ({ ...monsterOf(unit), frozen: true as const })),
    ].sort((first, second) => first.id - second.id),
    marks: [...marksOf(world), ...groundMarksOf(world)],
    reach: world.run.ending ? [] : reachOfHero(world),
    room: roomOf(world),
    status: runStatusOf(world),
    card: world.run.merits.rooms,
  };
}

/** One attack can push a victim or kill a later attacker, so each unit's loss is found by simulating a wait. */
export function withLosses(view: ViewParts, effectsOfWaiting: () => readonly Effect[]): ViewParts {
  const marked = damageByCell(view.marks);
  if (marked.size === 0) return view;
  const effects = effectsOfWaiting();
  const told = <Shown extends UnitView>(unit: Shown): Shown => {
    const sum = marked.get(unit.cell) ?? 0;
    const { damage = 0, killed } = effects.find(({ id }) => id === unit.id) ?? {};
    // A fatal attack shows its full damage, even if the victim has less health.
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

function heroOf(world: World): HeroView {
  const { run, floor } = world;
  const statuses = statusesOf(world.hero);
  emit(world, 'modifyStatuses', statuses);
  return {
    ...unitOf(world.hero),
    points: floor.points,
    speed: HERO_SPEED,
    shards: run.shards,
    relics: run.relics,
    items: run.items,
    actions: actionsOf(world).map((name) => ({ name, unavailable: unavailability(world, name) })),
    ...(statuses.length > 0 && { statuses }),
  };
}

function monsterOf(monster: Unit): MonsterView {
  const { mind, shards, statuses } = monster;
  return {
    ...unitOf(monster),
    state: mind?.state ?? 'asleep',
    ...(shards && { shards }),
    ...(statuses.length > 0 && { statuses: statusesOf(monster) }),
  };
}

function statusesOf({ statuses }: Unit): KnownStatus[] {
  return statuses.map(({ name, turns }) => (turns ? { name, turns } : { name }));
}

function roomOf({ floor, ground: { cells }, hero }: World): readonly number[] {
  return floor.fight?.cells ?? doorsBeside(cells, hero.cell).flatMap((door) => roomBehind(cells, door));
}

function marksOf(world: World): MarkView[] {
  return world.monsters.holding('mark').map((maker) => {
    const { cells } = maker.mark;
    const price = (victim: Unit, cell: number): number => attackDamage(world, victim, maker, cell);
    return { maker: maker.id, shape: styleOf(maker).attack.shape, ...priced(world, cells, price) };
  });
}

/** The single cells of one terrain are shown as one mark. */
function groundMarksOf(world: World): MarkView[] {
  const groups = new Map<string, Hazard[]>();
  for (const hazard of world.run.ending ? [] : hazardsOf(world)) {
    const key = hazard.cells.length === 1 ? hazard.terrain : `${hazard.cell}`;
    if (hazard.cells.length > 0) groups.set(key, [...(groups.get(key) ?? []), hazard]);
  }
  return [...groups.values()].map((hazards) => {
    const byCell = new Map(hazards.flatMap((hazard) => hazard.cells.map((cell) => [cell, hazard])));
    const price = (victim: Unit, cell: number): number =>
      hazardDamage(world, victim, byCell.get(cell) as Hazard, cell);
    return { maker: null, ground: hazards[0].terrain, ...priced(world, [...byCell.keys()], price) };
  });
}

function priced(
  world: World,
  cells: readonly number[],
  price: (victim: Unit, cell: number) => number,
): Pick<MarkView, 'cells' | 'damage' | 'amounts'> {
  const toHero = cells.map((cell) => price(world.hero, cell));
  const damage = toHero[cells.indexOf(world.hero.cell)] ?? Math.max(0, ...toHero);
  const amounts = cells.map((cell, index) => {
    const foe = monsterAt(world, cell);
    return foe ? price(foe, cell) : toHero[index];
  });
  return amounts.every((amount) => amount === damage) ? { cells, damage } : { cells, damage, amounts };
}

function runStatusOf(world: World): Status {
  const { run, floor } = world;
  const stairsOpen = objectionToStairs(world) === null;
  return {
    turn: run.turn,
    threatened: isThreatened(world),
    fight: floor.fight ? { par: floor.fight.par, turn: turnOfFight(world) } : null,
    canUndo: world.undo.length > 0,
    stairsOpen,
    choices: choicesOf(world),
    reminders: stairsOpen ? world.content.reminders(world) : [],
    kills: Object.values(run.kills).reduce((sum, count) => sum + count),
    ending: run.ending,
    ...(run.ruleset.turns && { turnsLeft: run.ruleset.turns + 1 - run.turn }),
  };
}
