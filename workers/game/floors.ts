import {
  type Cells,
  copyCells,
  createCells,
  isWalkable,
  terrainAt,
  UNKNOWN_WORD,
} from '../../src/shared/cells';
import { HEROES, type HeroName } from '../../src/shared/content/heroes';
import { isMonsterName } from '../../src/shared/content/monsters';
import { REGIONS, regionAt } from '../../src/shared/content/regions';
import { coordinatesOf, NO_CELL } from '../../src/shared/grid';
import { distance } from '../../src/shared/hex';
import type { Level } from '../../src/shared/level';
import { Refusal } from '../../src/shared/refusal';
import { Terrain } from '../../src/shared/terrain';
import { generateFloor } from '../dungeon/generate';
import { say } from './cues';
import { Ground } from './ground';
import { heal } from './harm';
import { look } from './memory';
import { observe } from './sightings';
import { admitThoseNear, bySector, spawn } from './systems/waiting';
import { Unit } from './unit';
import { type Career, createWorld, HERO_SPEED, NEVER, type Visit, type Waiter, type World } from './world';

const DESCENT_HEALING = 1;
/** About twice the turns that it takes to explore a floor and fight through it. */
const COUNTDOWN = 260;
/** A map that is larger than any floor of a run gets a turn for every so many cells. */
const CELLS_A_COUNTDOWN_TURN = 8;

export function beginRun(seed: string, chosen: HeroName, level?: Level): World {
  const kind = level?.hero?.kind ?? chosen;
  const { health, items, relics = [] } = { ...HEROES[kind], ...level?.hero };
  const extraHealth = Math.max(0, health - HEROES[kind].health) || undefined;
  const career: Career = {
    seed,
    depth: 1,
    singleFloor: level !== undefined,
    turn: 1,
    relics,
    items,
    secondLifeSpent: false,
    kills: { weapon: 0, item: 0, collision: 0, fall: 0, pit: 0, monster: 0 },
    ending: null,
  };
  const hero = { ...new Unit(), kind, health, extraHealth };
  if (!level) return arrive(career, hero, generateFloor({ seed, depth: 1 }));
  return checkFinishable(arrive(career, hero, { ...level, cells: copyCells(level.cells) }));
}

/** The world after the stairs: the next floor, or the same one if leaving it wins. */
export function descend(world: World): World {
  const { career } = world;
  if (career.singleFloor) {
    world.visit.descended = false;
    career.ending = { result: 'won', cause: 'took the stairs down', killer: null };
    return world;
  }
  const depth = career.depth + 1;
  const next = arrive(
    { ...career, depth, turn: career.turn + 1 },
    { ...world.hero },
    generateFloor({ seed: career.seed, depth }),
  );
  heal(next, next.hero, DESCENT_HEALING);
  return next;
}

function arrive(career: Career, hero: Unit, { cells, units, region }: Level): World {
  if (cells.shape !== 'hex') throw new Refusal('Only a hex map can be played.');
  hero.cell = findStairs(cells, Terrain.stairsUp, 'This map has no stairs up (<) to start from.');
  const exit = findStairs(cells, Terrain.stairsDown, 'This map has no stairs down (>) to leave by.');
  const waiters = units.flatMap(({ kind, cell, facing, state, health }) =>
    kind && isMonsterName(kind) ? { kind, cell, facing, state, health } : [],
  );
  const misplaced = waiters.find(({ cell }) => cell === hero.cell || !isWalkable(cells, cell));
  if (misplaced)
    throw new Refusal(
      `The monster at ${coordinatesOf(cells, misplaced.cell)} stands on the stairs up, or on blocked ground.`,
    );

  const keeper = keeperOf(cells, waiters, exit);
  const unknown = createCells(cells);
  unknown.words.fill(UNKNOWN_WORD);
  const world = createWorld(
    {
      career,
      visit: { ...beginVisit(cells, hero.cell, keeper === undefined), ...(career.singleFloor && { region }) },
      ground: new Ground(cells),
      memory: { ground: new Ground(unknown), inSight: [] },
      hero,
      waiting: bySector(
        cells,
        waiters.filter((waiter) => waiter !== keeper),
      ),
      unseenMenaceAt: NEVER,
    },
    [],
  );
  if (keeper) spawn(world, keeper, { keeper: true });
  admitThoseNear(world);
  if (!career.singleFloor) say(world, `${REGIONS[regionAt(career.depth)].title}, floor ${career.depth}.`);
  look(world);
  observe(world);
  return world;
}

function beginVisit(cells: Cells, entrance: number, stairsOpen: boolean): Visit {
  return {
    entrance,
    countdown: Math.max(COUNTDOWN, Math.floor(cells.words.length / CELLS_A_COUNTDOWN_TURN)),
    stairsOpen,
    descended: false,
    visitedShrines: [],
    lastId: 0,
    lastStrangerId: 0,
    points: HERO_SPEED,
    spearThrown: false,
    climbing: null,
    hiddenFor: 0,
    snared: false,
    footprints: [],
  };
}

function findStairs(cells: Cells, stairs: Terrain, lack: string): number {
  const found = cells.words.findIndex((_word, cell) => terrainAt(cells, cell) === stairs);
  if (found === NO_CELL) throw new Refusal(lack);
  return found;
}

/** The monster nearest to the stairs down; of two as near, the earlier. */
function keeperOf(cells: Cells, waiters: readonly Waiter[], exit: number): Waiter | undefined {
  let keeper: Waiter | undefined;
  for (const waiter of waiters) {
    if (!keeper || distance(cells, waiter.cell, exit) < distance(cells, keeper.cell, exit)) keeper = waiter;
  }
  return keeper;
}

function checkFinishable(world: World): World {
  const { cells } = world.ground;
  const canReach = (isGoal: (cell: number) => boolean): boolean =>
    world.ground.search('scaling').nearest(world.hero.cell, isGoal, { speed: Infinity }).cost !== null;
  if (!canReach((cell) => terrainAt(cells, cell) === Terrain.stairsDown)) {
    throw new Refusal('No way leads from the stairs up to the stairs down, even by climbs and leaps.');
  }
  const [keeper] = world.monsters.holding('keeper');
  if (keeper && !canReach((cell) => cell === keeper.cell)) {
    throw new Refusal(
      `No way leads to the keeper, which is the monster nearest to the stairs down, at ${coordinatesOf(cells, keeper.cell)}.`,
    );
  }
  return world;
}
