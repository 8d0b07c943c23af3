import { Fog, fogAt, type Layer, withLayer } from '../../src/shared/cells';
import type { ActionName } from '../../src/shared/content/actions';
import { HEROES, type HeroName } from '../../src/shared/content/heroes';
import type { ItemName } from '../../src/shared/content/items';
import type { MonsterName } from '../../src/shared/content/monsters';
import type { RegionName } from '../../src/shared/content/regions';
import { type Perk, RELICS, type RelicName } from '../../src/shared/content/relics';
import type { Cue } from '../../src/shared/cues';
import type { Direction } from '../../src/shared/hex';
import type { Placement } from '../../src/shared/level';
import { DEFAULT_SPEED } from '../../src/shared/search-method';
import type { Ending } from '../../src/shared/view';
import { Entities } from '../ecs/entities';
import { canSee } from '../map/sight';
import type { Ground } from './ground';
import { isHero, type Means, type Unit } from './unit';

export const HERO_SPEED = DEFAULT_SPEED;
export const SIGHT_RADIUS = 8;
/** Shorter than the hero's sight, so that the hero sees a patrol first. */
export const CONE_RADIUS = 5;

/** Where the hero was, for undo. */
export interface Footprint {
  readonly cell: number;
  readonly facing: Direction;
  readonly points: number;
}

/** What the hero takes from floor to floor. Lists are replaced, never changed, so copies can share them. */
export interface Career {
  /** Every draw is from a stream named by this and the place, so there is no other random state. */
  readonly seed: string;
  readonly depth: number;
  /** Whether the run is one workshop map, won by leaving it. */
  readonly singleFloor: boolean;
  turn: number;
  relics: readonly RelicName[];
  items: readonly ItemName[];
  secondLifeSpent: boolean;
  kills: Readonly<Record<Means, number>>;
  ending: Ending | null;
}

/** What starts afresh on each floor. */
export interface Visit {
  readonly entrance: number;
  /** A workshop map's own. Otherwise the depth decides. */
  readonly region?: RegionName;
  /** Turns until latecomers enter. It runs on below zero, to space them out. */
  countdown: number;
  stairsOpen: boolean;
  descended: boolean;
  visitedShrines: readonly number[];
  /** The latest ids given to a monster that the hero has seen, and to one unseen. */
  lastId: number;
  lastStrangerId: number;
  points: number;
  spearThrown: boolean;
  /** The cell that the hero is half way up to. */
  climbing: number | null;
  /** Turns for which no monster can see the hero. */
  hiddenFor: number;
  snared: boolean;
  footprints: readonly Footprint[];
}

/** What the hero has seen of the ground. */
export interface Memory {
  readonly ground: Ground;
  inSight: readonly number[];
}

/** A monster that is too far from the hero to be an entity yet. */
export interface Waiter extends Placement {
  readonly kind: MonsterName;
}

export interface World {
  readonly career: Career;
  readonly visit: Visit;
  readonly ground: Ground;
  /** Null in a world made of what the hero knows, where there is nothing more to find out. */
  readonly memory: Memory | null;
  readonly hero: Unit;
  readonly monsters: Entities<Unit>;
  /** By sector of the map. */
  readonly waiting: Map<number, Waiter[]>;
  /** The solid unit on each cell. */
  readonly occupants: Map<number, Unit>;
  /** The turn in which a menace that has been left out of this world was last seen. */
  readonly unseenMenaceAt: number;
  /** In a known world: the monsters that are out of sight, as they were last seen. */
  readonly ghosts: readonly Unit[];
  /** Whether cues are kept. A world that is only tried out has no use for them. */
  isNarrated: boolean;
  /** Who the last line was about, and the next can call "it". */
  subject: Unit | undefined;
  /** What has happened since the command began. */
  cues: Cue[];
  beat: number;
  /** How many remembered sleepers the hero has found to be gone or awake. */
  missingSleepers: number;
  /** The hero's steps since the command began. */
  steps: number;
}

type Parts = Pick<World, 'career' | 'visit' | 'ground' | 'memory' | 'hero' | 'waiting' | 'unseenMenaceAt'> &
  Partial<Pick<World, 'ghosts'>>;

export const NEVER = -2;

export function createWorld(parts: Parts, monsters: Unit[], occupants = new Map<number, Unit>()): World {
  const { career, visit, ground, memory, hero, waiting, unseenMenaceAt, ghosts = [] } = parts;
  occupants.set(hero.cell, hero);
  for (const monster of monsters) if (monster.solid) occupants.set(monster.cell, monster);
  const entities = new Entities(monsters);
  return {
    career,
    visit,
    ground,
    memory,
    hero,
    monsters: entities,
    waiting,
    occupants,
    unseenMenaceAt,
    ghosts,
    isNarrated: memory !== null,
    subject: undefined,
    cues: [],
    beat: 0,
    missingSleepers: 0,
    steps: 0,
  };
}

/** Runs `work` on a copy of a known world, and leaves the original as it was. */
export function imagine<Outcome>(
  known: World,
  work: (copy: World) => Outcome,
  occupants?: Map<number, Unit>,
): Outcome {
  const { career, visit, hero, monsters } = known;
  const parts = { ...known, career: { ...career }, visit: { ...visit }, hero: { ...hero } };
  const copy = createWorld(
    parts,
    monsters.all.map((monster) => ({ ...monster })),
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
  return cells.flatMap((cell) => world.occupants.get(cell) ?? []);
}

export function place(world: World, unit: Unit, cell: number): void {
  // When two trade places, the second finds its old cell taken already.
  if (world.occupants.get(unit.cell) === unit) world.occupants.delete(unit.cell);
  unit.cell = cell;
  world.occupants.set(cell, unit);
}

export function reshape(world: World, cell: number, layer: Layer, value: number): void {
  world.ground.set(cell, withLayer(world.ground.cells.words[cell], layer, value));
  // The hero has seen the cause, so remembered ground is never out of date.
  const known = world.memory?.ground;
  if (known && fogAt(known.cells, cell) !== Fog.unknown)
    known.set(cell, withLayer(known.cells.words[cell], layer, value));
}

export function heroSees(world: World, cell: number): boolean {
  return canSee(world.ground.cells, world.hero.cell, cell, SIGHT_RADIUS);
}

/** Sight is symmetric, so no monster that the hero cannot see ever sees the hero. */
export function seesHero(world: World, monster: Unit): boolean {
  return world.visit.hiddenFor === 0 && heroSees(world, monster.cell);
}

/** Under threat, turns stop rolling over by themselves. */
export function isThreatened(world: World): boolean {
  const lastTurn = world.career.turn - 1;
  if (world.unseenMenaceAt >= lastTurn) return true;
  return world.monsters.all.some(
    ({ mark, menacedAt = NEVER }) => mark !== undefined || menacedAt >= lastTurn,
  );
}

export function areAllAsleep(known: World): boolean {
  return known.monsters.holding('solid').every(({ slumber }) => slumber);
}

/** How much of a perk the hero's relics give; 0 for none. */
export function perk(world: World, name: Perk): number {
  let amount = 0;
  for (const relic of world.career.relics) amount += RELICS[relic].perks?.[name] ?? 0;
  return amount;
}

export function actionsOf(world: World): ActionName[] {
  const taught = world.career.relics.flatMap((relic) => RELICS[relic].teaches ?? []);
  return [...new Set([...HEROES[world.hero.kind as HeroName].actions, ...taught])];
}
