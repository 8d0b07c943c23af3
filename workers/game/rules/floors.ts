import { HEROES } from '../../../src/shared/content/heroes';
import { isMonsterName } from '../../../src/shared/content/monsters';
import { OMEN_NAMES } from '../../../src/shared/content/omens';
import { REGIONS, regionAt } from '../../../src/shared/content/regions';
import { STATUSES } from '../../../src/shared/content/statuses';
import type { TerrainName } from '../../../src/shared/content/terrain';
import {
  type Cells,
  copyCells,
  isStairsDown,
  isWalkable,
  terrainAt,
  UNKNOWN_WORD,
} from '../../../src/shared/grid/cells';
import { coordinatesOf, NO_CELL } from '../../../src/shared/grid/grid';
import { distance } from '../../../src/shared/grid/hex';
import { type Level, MAX_PUZZLE_MONSTERS } from '../../../src/shared/grid/level';
import { Refusal } from '../../../src/shared/refusal';
import { generateFloor } from '../../dungeon/generate';
import { Random } from '../../random';
import { createContext } from '../state/context';
import { Ground } from '../state/ground';
import type { Content } from '../state/hooks';
import { type RulesetOptions, rulesetFor } from '../state/ruleset';
import { type DormantSpawn, FLOOR_STATE, RUN_STATE } from '../state/run-state';
import { UNIT } from '../state/unit';
import { createWorld, isPuzzle, SIGHT_RADIUS, type World } from '../state/world';
import { heal } from './damage';
import { look } from './ground-memory';
import { attachHooks, emit } from './hook-dispatch';
import { say } from './narration';
import { observe } from './sightings';
import { bySector, spawn, wakeSectorsNearHero } from './spawns';
import { checkVictory } from './victory';

const OMENS_ON_OFFER = 2;
/** About twice the turns that it takes to explore a floor and fight through it. */
const COUNTDOWN = 120;
/** A map that is larger than any floor of a run gets a turn for every so many cells. */
const CELLS_A_COUNTDOWN_TURN = 8;

export function beginRun(
  content: Content,
  seed: string,
  options: RulesetOptions & { readonly level?: Level },
): World {
  const { level } = options;
  const ruleset = rulesetFor(options);
  const { kind, health, relics, items } = ruleset.loadout;
  const run = RUN_STATE.create({ seed, ruleset, relics, items });
  const hero = UNIT.create({
    kind,
    health,
    extraHealth: Math.max(0, health - HEROES[kind].health) || undefined,
  });
  if (!level) return arrive({ content, run, hero }, generateFloor({ seed, depth: 1 }));
  const world = arrive({ content, run, hero }, { ...level, cells: copyCells(level.cells) });
  return isPuzzle(world) ? world : checkFinishable(world);
}

/** The world after the stairs: the next floor, or the same one if leaving it wins. */
export function descend(world: World): World {
  if (checkVictory(world)) return world;
  const { content } = world;
  const run = {
    ...world.run,
    depth: world.run.depth + 1,
    turn: world.run.turn + 1,
    omen: world.context.omen,
  };
  const hero = {
    ...world.hero,
    statuses: world.hero.statuses.filter(({ name }) => STATUSES[name].outlastsFloor),
  };
  const next = arrive({ content, run, hero }, generateFloor({ seed: run.seed, depth: run.depth }));
  heal(next, hero, hero.behaviour.stats.descentHealing);
  return next;
}

function arrive(
  { content, run, hero }: Pick<World, 'content' | 'run' | 'hero'>,
  { cells, units, region, places = [] }: Level,
): World {
  if (cells.shape !== 'hex') throw new Refusal('Only a hex map can be played.');
  hero.cell = findStairs(cells, 'stairsUp', 'This map has no stairs up (<) to start from.');
  const puzzle = isPuzzle({ run });
  const exit = puzzle
    ? NO_CELL
    : findStairs(cells, 'stairsDown', 'This map has no stairs down (>) to leave by.');
  const [spawns, ambushers]: DormantSpawn[][] = [[], []];
  for (const { kind, cell, facing, state, health, shards } of units) {
    if (!kind || !isMonsterName(kind)) continue;
    if (state === 'ambush') ambushers.push({ kind, cell, facing, health, shards });
    else spawns.push({ kind, cell, facing, state, health, shards });
  }
  const misplaced = [...spawns, ...ambushers].find(
    ({ cell }) => cell === hero.cell || !isWalkable(cells, cell),
  );
  if (misplaced)
    throw new Refusal(
      `The monster at ${coordinatesOf(cells, misplaced.cell)} stands on the stairs up, or on blocked ground.`,
    );

  if (puzzle && (spawns.length === 0 || spawns.length > MAX_PUZZLE_MONSTERS))
    throw new Refusal(
      `A puzzle needs from 1 to ${MAX_PUZZLE_MONSTERS} monsters, and this has ${spawns.length}.`,
    );

  const keeper = puzzle ? undefined : keeperOf(cells, spawns, exit);
  const isMap = run.ruleset.floors === 'map';
  const floor = FLOOR_STATE.create({
    entrance: hero.cell,
    region: isMap ? region : undefined,
    countdown: Math.max(COUNTDOWN, Math.floor(cells.words.length / CELLS_A_COUNTDOWN_TURN)),
    stairsOpen: !puzzle && keeper === undefined,
    omens:
      isMap || run.depth === run.ruleset.floors
        ? []
        : Random.named(run.seed, run.depth, 'omens')
            .shuffled(OMEN_NAMES)
            .filter((omen) => omen !== run.ruleset.omen)
            .slice(0, OMENS_ON_OFFER),
    ambushers,
    places: places.filter(reachesBeyondSight),
  });
  const remembered = copyCells(cells);
  if (!puzzle) remembered.words.fill(UNKNOWN_WORD);
  const memory = { ground: new Ground(remembered), inSight: new Set<number>() };
  const dormant = bySector(cells, [
    ...(puzzle ? [] : spawns.filter((other) => other !== keeper)),
    ...places.filter((place) => !reachesBeyondSight(place)),
  ]);
  const world = createWorld(
    { content, run, floor, ground: new Ground(cells), memory, hero, dormant, context: createContext(false) },
    [],
  );
  attachHooks(world, hero);
  if (keeper) spawn(world, keeper, { keeper: true });
  if (puzzle) for (const placed of spawns) spawn(world, placed);
  wakeSectorsNearHero(world);
  if (!isMap) say(world, `${REGIONS[regionAt(run.depth)].title}, floor ${run.depth}.`);
  emit(world, 'onArrive', undefined);
  look(world);
  observe(world);
  return world;
}

/** Such a place cannot wait in its sector, since the hero could enter it from afar. */
function reachesBeyondSight({ radius }: { radius: number }): boolean {
  return radius > SIGHT_RADIUS;
}

function findStairs(cells: Cells, stairs: TerrainName, lack: string): number {
  const found = cells.words.findIndex((_word, cell) => terrainAt(cells, cell).feature === stairs);
  if (found === NO_CELL) throw new Refusal(lack);
  return found;
}

/** The monster nearest to the stairs down; of two as near, the earlier. */
function keeperOf(cells: Cells, spawns: readonly DormantSpawn[], exit: number): DormantSpawn | undefined {
  let keeper: DormantSpawn | undefined;
  for (const other of spawns) {
    if (!keeper || distance(cells, other.cell, exit) < distance(cells, keeper.cell, exit)) keeper = other;
  }
  return keeper;
}

function checkFinishable(world: World): World {
  const { cells } = world.ground;
  const canReach = (isGoal: (cell: number) => boolean): boolean =>
    world.ground.search('scaling').nearest(world.hero.cell, isGoal, { speed: Infinity }).cost !== null;
  if (!canReach((cell) => isStairsDown(cells, cell))) {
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
