import { HEROES } from '../../../../src/shared/content/heroes';
import { isMonsterName } from '../../../../src/shared/content/monsters';
import { OMEN_NAMES } from '../../../../src/shared/content/omens';
import { REGIONS, regionAt } from '../../../../src/shared/content/regions';
import { STATUSES } from '../../../../src/shared/content/statuses';
import type { TerrainName } from '../../../../src/shared/content/terrain';
import {
  type Cells,
  copyCells,
  isStairsDown,
  isWalkable,
  terrainAt,
  UNKNOWN_WORD,
} from '../../../../src/shared/grid/cells';
import { coordinatesOf, NO_CELL } from '../../../../src/shared/grid/grid';
import { type Level, MAX_PUZZLE_MONSTERS } from '../../../../src/shared/grid/level';
import { Refusal } from '../../../../src/shared/refusal';
import { generateFloor } from '../../../dungeon/generate';
import { Random } from '../../../random';
import { createContext } from '../../state/context';
import type { Spawn } from '../../state/floor-map';
import { FloorMap } from '../../state/floor-map';
import { Ground } from '../../state/ground';
import type { Content } from '../../state/hooks';
import { type RulesetOptions, rulesetFor } from '../../state/ruleset';
import { FLOOR_STATE, RUN_STATE } from '../../state/run-state';
import { UNIT } from '../../state/unit';
import { createWorld, isPuzzle, type World } from '../../state/world';
import { heal } from '../combat/damage';
import { attachHooks, emit } from '../hook-dispatch';
import { say } from '../narration/cues';
import { look, populate, uncover } from '../perception/look';
import { checkVictory } from '../turn/victory';

const OMENS_ON_OFFER = 2;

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
  if (!isPuzzle(world)) checkFinishable(world);
  return world;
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
  if (!puzzle) findStairs(cells, 'stairsDown', 'This map has no stairs down (>) to leave by.');
  const [spawns, ambushers]: Spawn[][] = [[], []];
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

  const isMap = run.ruleset.floors === 'map';
  const floor = FLOOR_STATE.create({
    region: isMap ? region : undefined,
    omens:
      isMap || run.depth === run.ruleset.floors
        ? []
        : Random.named(run.seed, run.depth, 'omens')
            .shuffled(OMEN_NAMES)
            .filter((omen) => omen !== run.ruleset.omen)
            .slice(0, OMENS_ON_OFFER),
    ambushers,
  });
  const map = new FloorMap(cells, [...spawns, ...places]);
  const ground = new Ground({ ...cells, words: new Uint32Array(cells.words.length).fill(UNKNOWN_WORD) });
  const world = createWorld(
    { content, map, ground, frozen: [], undo: [], context: createContext(false) },
    { run, floor, hero, monsters: [] },
  );
  attachHooks(world, hero);
  if (!isMap) say(world, `${REGIONS[regionAt(run.depth)].title}, floor ${run.depth}.`);
  emit(world, 'onArrive', undefined);
  const known = puzzle ? [...cells.words.keys()] : [hero.cell];
  for (const cell of known) uncover(world, cell);
  populate(world, known);
  look(world);
  return world;
}

function findStairs(cells: Cells, stairs: TerrainName, lack: string): number {
  const found = cells.words.findIndex((_word, cell) => terrainAt(cells, cell).feature === stairs);
  if (found === NO_CELL) throw new Refusal(lack);
  return found;
}

function checkFinishable({ map: { cells }, hero }: World): void {
  const isExit = (cell: number): boolean => isStairsDown(cells, cell);
  if (new Ground(cells).search('scaling').nearest(hero.cell, isExit, { speed: Infinity }).cost === null)
    throw new Refusal('No way leads from the stairs up to the stairs down, even by climbs and leaps.');
}
