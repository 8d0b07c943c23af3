import * as v from 'valibot';
import { DEFAULT_HERO, HERO_NAMES, HEROES, type HeroName } from '../../../src/shared/content/heroes';
import { ITEM_NAMES } from '../../../src/shared/content/items';
import { MODIFIER_NAMES } from '../../../src/shared/content/modifiers';
import { MONSTER_NAMES } from '../../../src/shared/content/monsters';
import { LAST_DEPTH, REGION_NAMES } from '../../../src/shared/content/regions';
import { RELIC_NAMES } from '../../../src/shared/content/relics';
import { NO_CELL } from '../../../src/shared/grid/grid';
import { type Level, STARTING_STATES } from '../../../src/shared/grid/level';
import {
  CELL,
  CELLS,
  ENDING,
  FACING,
  listOf,
  oneOf,
  setOf,
  TEXT,
  TRUTH,
  whole,
} from '../../../src/shared/protocol/schemas';
import type { Ending } from '../../../src/shared/protocol/view';
import { DAMAGE_SOURCES } from './components';
import { HIDDEN, Layout, optional, SHOWN, saved, type ValuesOf } from './fields';
import { HERO_SPEED } from './stats';

const RELIC_LIST = setOf(oneOf(RELIC_NAMES, 'a relic'));
const ITEM_LIST = listOf(oneOf(ITEM_NAMES, 'an item'));

const RULESET = v.object({
  /** The last floor's depth, of floors made from the seed; or one workshop map. */
  floors: v.union([whole(1, LAST_DEPTH), v.literal('map')]),
  objective: v.picklist(['killLastKeeper', 'leave']),
  modifiers: setOf(oneOf(MODIFIER_NAMES, 'a modifier')),
  /** What the hero began with. */
  loadout: v.object({
    kind: oneOf(HERO_NAMES, 'a hero'),
    health: whole(1),
    relics: RELIC_LIST,
    items: ITEM_LIST,
  }),
});
/** What kind of game a run is. It never changes. */
export type Ruleset = Readonly<v.InferOutput<typeof RULESET>>;

export function rulesetFor(chosen: HeroName, level?: Pick<Level, 'hero'>): Ruleset {
  const kind = level?.hero?.kind ?? chosen;
  const { health, items, relics = [] } = { ...HEROES[kind], ...level?.hero };
  const goal = level
    ? ({ floors: 'map', objective: 'leave' } as const)
    : ({ floors: LAST_DEPTH, objective: 'killLastKeeper' } as const);
  return { ...goal, modifiers: ['hunters'], loadout: { kind, health, relics, items } };
}

const KILLS = v.object(v.entriesFromList(DAMAGE_SOURCES, v.optional(whole(), 0)));

const RUN_FIELDS = {
  /** Every draw is from a stream named by this and the place, so there is no other random state. */
  seed: saved<string>(TEXT, '', HIDDEN),
  ruleset: saved<Ruleset>(RULESET, rulesetFor(DEFAULT_HERO), SHOWN),
  depth: saved(whole(1, LAST_DEPTH), 1, SHOWN),
  turn: saved(whole(1), 1, SHOWN),
  relics: saved(RELIC_LIST, [], SHOWN),
  items: saved(ITEM_LIST, [], SHOWN),
  kills: saved(KILLS, v.getDefaults(KILLS), SHOWN),
  ending: saved<Ending | null>(v.nullable(ENDING), null, SHOWN),
};
/** What the hero takes from floor to floor. */
export type RunState = ValuesOf<typeof RUN_FIELDS>;
export const RUN_STATE = new Layout(RUN_FIELDS);

/** Where the hero was before a move. */
const UNDO_STEP = v.object({ cell: CELL, facing: FACING, points: whole(0, HERO_SPEED) });

const FLOOR_FIELDS = {
  entrance: saved(CELL, NO_CELL, SHOWN),
  /** A workshop map's own. Otherwise the depth decides. */
  region: optional(oneOf(REGION_NAMES, 'a region'), SHOWN),
  /** Turns until latecomers enter. It runs on below zero, to space them out. */
  countdown: saved(whole(-(2 ** 31)), 0, SHOWN),
  stairsOpen: saved(TRUTH, false, SHOWN),
  visitedShrines: saved(CELLS, [], SHOWN),
  /** The latest id given to a monster that the hero has seen. */
  lastId: saved(whole(), 0, SHOWN),
  /** The latest id given to a monster that the hero has not seen. */
  lastStrangerId: saved(whole(-(2 ** 31), 0), 0, HIDDEN),
  /** What the hero has left to walk with in this turn. */
  points: saved(whole(0, HERO_SPEED), HERO_SPEED, SHOWN),
  /** Where automation last stopped short of being noticed. Asked again there, it goes straight on. */
  warnedAt: optional(CELL, SHOWN),
  undoSteps: saved(listOf(UNDO_STEP), [], { ...SHOWN, storedAs: 'footprints' }),
};
/** What starts afresh on each floor. */
export type FloorState = ValuesOf<typeof FLOOR_FIELDS>;
export const FLOOR_STATE = new Layout(FLOOR_FIELDS);

export const DORMANT_SPAWN = v.object({
  kind: oneOf(MONSTER_NAMES, 'a monster'),
  cell: CELL,
  facing: FACING,
  state: v.optional(oneOf(STARTING_STATES, 'a state to start in')),
  health: v.optional(whole(1)),
});
/** A monster that is too far from the hero to be an entity yet. */
export type DormantSpawn = v.InferOutput<typeof DORMANT_SPAWN>;
