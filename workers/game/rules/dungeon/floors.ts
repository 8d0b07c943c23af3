import { HEROES } from '../../../../src/shared/content/heroes';
import { isMonsterName } from '../../../../src/shared/content/monsters';
import { OMEN_NAMES } from '../../../../src/shared/content/omens';
import { REGIONS, regionAt } from '../../../../src/shared/content/regions';
import { STATUSES } from '../../../../src/shared/content/statuses';
import { copyCells, findFeature, unknownCells } from '../../../../src/shared/grid/cells';
import type { Level } from '../../../../src/shared/grid/level';
import { generateFloor } from '../../../dungeon/generate';
import { Random } from '../../../random';
import { createContext } from '../../state/context';
import { FloorMap, type Spawn } from '../../state/floor-map';
import { Ground } from '../../state/ground';
import type { Content } from '../../state/hooks';
import { type RulesetOptions, rulesetFor } from '../../state/ruleset';
import { FLOOR_STATE, RUN_STATE } from '../../state/run-state';
import { UNIT } from '../../state/unit';
import { createWorld, type World } from '../../state/world';
import { heal } from '../combat/damage';
import { attachHooks, emit } from '../hook-dispatch';
import { say } from '../narration/cues';
import { look, populate, uncover } from '../perception/look';
import { achieve } from '../turn/victory';
import { checkFinishable, checkPlayable } from './playable';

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
  checkPlayable(level, ruleset);
  const world = arrive({ content, run, hero }, { ...level, cells: copyCells(level.cells) });
  if (ruleset.hasExit) checkFinishable(world);
  return world;
}

/** The world after the stairs: the next floor, or the same one if leaving it wins. */
export function descend(world: World): World {
  if (achieve(world, 'leave', 'took the stairs down')) return world;
  const { content } = world;
  const [run, hero] = [RUN_STATE.copy(world.run), UNIT.copy(world.hero)];
  run.depth++;
  run.turn++;
  run.omen = world.context.omen;
  hero.statuses = hero.statuses.filter(({ name }) => STATUSES[name].outlastsFloor);
  const next = arrive({ content, run, hero }, generateFloor({ seed: run.seed, depth: run.depth }));
  heal(next, hero, hero.behaviour.stats.descentHealing);
  return next;
}

function arrive(
  { content, run, hero }: Pick<World, 'content' | 'run' | 'hero'>,
  { cells, units, region, places = [] }: Level,
): World {
  hero.cell = findFeature(cells, 'stairsUp');
  const [spawns, ambushers]: Spawn[][] = [[], []];
  for (const { kind, cell, facing, state, health, shards } of units) {
    if (!kind || !isMonsterName(kind)) continue;
    if (state === 'ambush') ambushers.push({ kind, cell, facing, health, shards });
    else spawns.push({ kind, cell, facing, state, health, shards });
  }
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
  const ground = new Ground(unknownCells(cells));
  const world = createWorld(
    { content, map, ground, frozen: [], undo: [], context: createContext(false) },
    { run, floor, hero, monsters: [] },
  );
  attachHooks(world, hero);
  if (!isMap) say(world, `${REGIONS[regionAt(run.depth)].title}, floor ${run.depth}.`);
  emit(world, 'onArrive', undefined);
  const known = run.ruleset.isRevealed ? [...cells.words.keys()] : [hero.cell];
  for (const cell of known) uncover(world, cell);
  populate(world, known);
  look(world);
  return world;
}
