import type { ActionName } from '../../../src/shared/content/actions';
import { HEROES, type HeroName } from '../../../src/shared/content/heroes';
import { RELICS } from '../../../src/shared/content/relics';
import { Fog, fogAt, type Layer, withLayer } from '../../../src/shared/grid/cells';
import { distance } from '../../../src/shared/grid/hex';
import { Entities } from '../../ecs/entities';
import { canSee } from '../../map/sight';
import { type CommandContext, createContext } from './context';
import type { Ground } from './ground';
import type { Content } from './hooks';
import { type Dormant, FLOOR_STATE, type FloorState, RUN_STATE, type RunState } from './run-state';
import { isHero, UNIT, type Unit } from './unit';

export const SIGHT_RADIUS = 8;
/** Shorter than the hero's sight, so that the hero sees a patrol first. */
export const CONE_RADIUS = 5;
/** As a turn: too long ago to count. */
export const NEVER = -2;

/** What the hero has seen of the ground. */
export interface Memory {
  readonly ground: Ground;
  inSight: ReadonlySet<number>;
}

export interface World {
  readonly content: Content;
  readonly run: RunState;
  readonly floor: FloorState;
  readonly ground: Ground;
  /** In a known world, its ground is the world's own. */
  readonly memory: Memory;
  readonly hero: Unit;
  readonly monsters: Entities<Unit>;
  /** The solid unit on each cell. */
  readonly occupants: Map<number, Unit>;
  /** By sector of the map. */
  readonly dormant: Map<number, Dormant[]>;
  /** In a known world: the monsters that are out of sight, as they were last seen. */
  readonly ghosts: readonly Unit[];
  /** In a known world: the last turn in which a monster that it leaves out was seen as a threat. */
  readonly unseenMenaceAt: number;
  context: CommandContext;
}

type Parts = Omit<World, 'monsters' | 'occupants' | 'ghosts' | 'unseenMenaceAt'> & Partial<World>;

export function createWorld(parts: Parts, monsters: Unit[], occupants = new Map<number, Unit>()): World {
  const {
    content,
    run,
    floor,
    ground,
    memory,
    hero,
    dormant,
    ghosts = [],
    unseenMenaceAt = NEVER,
    context,
  } = parts;
  occupants.set(hero.cell, hero);
  for (const monster of monsters) if (monster.solid) occupants.set(monster.cell, monster);
  return {
    content,
    run,
    floor,
    ground,
    memory,
    hero,
    monsters: new Entities(monsters),
    occupants,
    dormant,
    ghosts,
    unseenMenaceAt,
    context,
  };
}

/** Runs `work` on a copy of a known world, and leaves the original as it was. */
export function simulate<Outcome>(
  known: World,
  work: (copy: World) => Outcome,
  occupants?: Map<number, Unit>,
): Outcome {
  const { content, ground, memory, dormant, ghosts, unseenMenaceAt } = known;
  const parts = {
    content,
    run: RUN_STATE.create(known.run),
    floor: FLOOR_STATE.create(known.floor),
    ground,
    memory,
    hero: UNIT.create(known.hero),
    dormant,
    ghosts,
    unseenMenaceAt,
    context: createContext(true),
  };
  const copy = createWorld(
    parts,
    known.monsters.all.map((monster) => UNIT.create(monster)),
    occupants,
  );
  return known.ground.tentatively(() => work(copy));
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

/** Unlike `unitsOn`, this does not look at hidden cells, so it puts no preview in doubt. */
export function foesInSightOn(world: World, cells: readonly number[]): Unit[] {
  return world.monsters.holding('solid').filter(({ cell, sighted }) => sighted && cells.includes(cell));
}

/** The living monsters within a radius, in id order. */
export function foesWithin(world: World, centre: number, radius: number): Unit[] {
  return world.monsters
    .holding('solid')
    .filter(({ cell }) => distance(world.ground.cells, centre, cell) <= radius);
}

export function place(world: World, unit: Unit, cell: number): void {
  // When two trade places, the second finds its old cell taken already.
  if (world.occupants.get(unit.cell) === unit) world.occupants.delete(unit.cell);
  unit.cell = cell;
  world.occupants.set(cell, unit);
}

/** Changes a cell's ground. The hero has seen the cause, so a cell that is remembered changes in memory too. */
export function reshape({ ground, memory }: World, cell: number, layer: Layer, value: number): void {
  ground.set(cell, withLayer(ground.cells.words[cell], layer, value));
  const { cells } = memory.ground;
  if (fogAt(cells, cell) !== Fog.unknown) memory.ground.set(cell, withLayer(cells.words[cell], layer, value));
}

/** In a puzzle all is in view, every turn counts, and there is nothing to pick up. */
export function isPuzzle({ run }: Pick<World, 'run'>): boolean {
  return run.ruleset.objective === 'clear';
}

export function heroSees(world: World, cell: number): boolean {
  return isPuzzle(world) || canSee(world.ground.cells, world.hero.cell, cell, SIGHT_RADIUS);
}

/** Sight is symmetric, so no monster that the hero cannot see ever sees the hero. */
export function seesHero(world: World, monster: Unit): boolean {
  return !world.hero.behaviour.stats.isHidden && heroSees(world, monster.cell);
}

/** Under threat, turns stop rolling over by themselves. */
export function isThreatened(world: World): boolean {
  const lastTurn = world.run.turn - 1;
  if (isPuzzle(world) || world.unseenMenaceAt >= lastTurn) return true;
  return world.monsters.all.some(
    ({ mark, menacedAt = NEVER }) => mark !== undefined || menacedAt >= lastTurn,
  );
}

export function areAllAsleep(known: World): boolean {
  return known.monsters.holding('solid').every(({ slumber }) => slumber);
}

export function actionsOf(world: World): ActionName[] {
  const actions = [...HEROES[world.hero.kind as HeroName].actions];
  for (const relic of world.run.relics) {
    const { teaches } = RELICS[relic];
    if (teaches && !actions.includes(teaches)) actions.push(teaches);
  }
  return actions;
}
