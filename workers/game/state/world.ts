import type { ActionName } from '../../../src/shared/content/actions';
import { HEROES, type HeroName } from '../../../src/shared/content/heroes';
import { RELICS } from '../../../src/shared/content/relics';
import { Fog, fogAt, type Layer, withLayer } from '../../../src/shared/grid/cells';
import { distance } from '../../../src/shared/grid/hex';
import { Entities } from '../../ecs/entities';
import { canSee } from '../../map/sight';
import { type CommandContext, createContext } from './context';
import type { FloorMap } from './floor-map';
import type { Ground } from './ground';
import type { Content } from './hooks';
import { FLOOR_STATE, type FloorState, RUN_STATE, type RunState } from './run-state';
import { isHero, UNIT, type Unit } from './unit';

/** Everything that a walk within one turn can change, which is what undo restores. */
export interface Moment {
  readonly run: RunState;
  readonly floor: FloorState;
  readonly hero: Unit;
  readonly monsters: readonly Unit[];
}

export interface World {
  readonly content: Content;
  readonly run: RunState;
  readonly floor: FloorState;
  /** Only `look` and the naming of places read this, so no other rule depends on what the hero has not seen. */
  readonly map: FloorMap;
  /** The ground that the hero knows. The rest is rock. */
  readonly ground: Ground;
  readonly hero: Unit;
  /** Those in play. */
  monsters: Entities<Unit>;
  /** The monsters behind a shut door. No rule changes them, so copies of a world can share them. */
  frozen: readonly Unit[];
  /** The solid unit in play on each cell. */
  readonly occupants: Map<number, Unit>;
  /** How things stood before each walk that can be taken back, the latest last. */
  undo: readonly Moment[];
  context: CommandContext;
}

export function createWorld(
  { content, map, ground, frozen, undo, context }: Omit<World, keyof Moment | 'occupants'>,
  { run, floor, hero, monsters }: Moment,
): World {
  const occupants = new Map<number, Unit>().set(hero.cell, hero);
  for (const monster of monsters) if (monster.solid) occupants.set(monster.cell, monster);
  const entities = new Entities(monsters.slice());
  return { content, run, floor, map, ground, hero, monsters: entities, frozen, occupants, undo, context };
}

/** A copy that later changes to the world leave as it is. */
export function momentOf({ run, floor, hero, monsters }: World): Moment {
  return {
    run: RUN_STATE.copy(run),
    floor: FLOOR_STATE.copy(floor),
    hero: UNIT.copy(hero),
    monsters: monsters.all.map(UNIT.copy),
  };
}

/** Runs `work` on a copy of a world, and leaves the original as it was. */
export function simulate<Outcome>(world: World, work: (copy: World) => Outcome): Outcome {
  const { content, map, ground, frozen, undo } = world;
  const copy = createWorld(
    { content, map, ground, frozen, undo, context: createContext(true) },
    momentOf(world),
  );
  return ground.tentatively(() => work(copy));
}

/** Puts copies of these monsters in play, in place of those that were. They must be in id order. */
export function setMonsters(world: World, monsters: readonly Unit[]): void {
  const { hero, occupants } = world;
  world.monsters = new Entities(monsters.map(UNIT.copy));
  occupants.clear();
  for (const unit of [hero, ...world.monsters.holding('solid')]) occupants.set(unit.cell, unit);
}

export function monsterAt(world: World, cell: number): Unit | undefined {
  const unit = world.occupants.get(cell);
  return unit && !isHero(unit) ? unit : undefined;
}

/** Whoever stands on these cells. */
export function unitsOn(world: World, cells: readonly number[]): Unit[] {
  const units: Unit[] = [];
  for (const cell of cells) {
    const unit = world.occupants.get(cell);
    if (unit) units.push(unit);
  }
  return units;
}

export function foesOn(world: World, cells: readonly number[]): Unit[] {
  return unitsOn(world, cells).filter((unit) => !isHero(unit));
}

/** The living monsters within a radius, in id order. */
export function foesWithin(world: World, centre: number, radius: number): Unit[] {
  return world.monsters
    .holding('solid')
    .filter(({ cell }) => distance(world.ground.cells, centre, cell) <= radius);
}

export function hasFoes({ monsters }: World): boolean {
  return monsters.all.some(({ solid }) => solid);
}

export function place(world: World, unit: Unit, cell: number): void {
  // When two trade places, the second finds its old cell taken already.
  if (world.occupants.get(unit.cell) === unit) world.occupants.delete(unit.cell);
  unit.cell = cell;
  world.occupants.set(cell, unit);
}

/** Whether a cell is known, and on the hero's side of every shut door. All other ground lies still. */
export function isInPlay({ floor, ground }: World, cell: number): boolean {
  return floor.fight ? floor.fight.cells.includes(cell) : fogAt(ground.cells, cell) === Fog.clear;
}

export function reshape(world: World, cell: number, layer: Layer, value: number): void {
  const { ground } = world;
  if (isInPlay(world, cell)) ground.set(cell, withLayer(ground.cells.words[cell], layer, value));
}

export function heroSees({ ground, hero }: World, cell: number): boolean {
  return canSee(ground.cells, hero.cell, cell);
}

/** A shut room is too small to hide in. Cover there still stops an attack from being aimed. */
export function seesHero(world: World, monster: Unit): boolean {
  const isOverlooked = world.hero.behaviour.stats.isHidden || monster.behaviour.stats.isDistracted;
  return !isOverlooked && (world.floor.fight !== undefined || heroSees(world, monster.cell));
}

/** Under threat, turns stop rolling over by themselves. */
export function isThreatened(world: World): boolean {
  if (world.floor.fight || world.run.ruleset.isAlwaysThreatened) return true;
  return world.monsters.all.some(({ menace, stranded }) => menace && !stranded);
}

/** Counts from 1 as the doors shut. It is 0 outside a shut room. */
export function turnOfFight({ run, floor: { fight } }: World): number {
  return fight ? run.turn - fight.firstTurn + 1 : 0;
}

export function actionsOf(world: World): ActionName[] {
  const actions = [...HEROES[world.hero.kind as HeroName].actions];
  for (const relic of world.run.relics) {
    const { teaches } = RELICS[relic];
    if (teaches && !actions.includes(teaches)) actions.push(teaches);
  }
  return actions;
}
