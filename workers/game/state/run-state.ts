import * as v from 'valibot';
import { TIDE_TURNS } from '../../../src/shared/content/damage';
import { DEFAULT_HERO } from '../../../src/shared/content/heroes';
import { ITEM_NAMES } from '../../../src/shared/content/items';
import { MONSTER_NAMES } from '../../../src/shared/content/monsters';
import { OMEN_NAMES } from '../../../src/shared/content/omens';
import { LAST_DEPTH, REGION_NAMES } from '../../../src/shared/content/regions';
import { RELIC_NAMES } from '../../../src/shared/content/relics';
import { NO_CELL } from '../../../src/shared/grid/grid';
import { STARTING_STATES } from '../../../src/shared/grid/level';
import {
  CELL,
  ENDING,
  FACING,
  listOf,
  MERITS,
  oneOf,
  setOf,
  TEXT,
  TRUTH,
  whole,
} from '../../../src/shared/protocol/schemas';
import type { Ending } from '../../../src/shared/protocol/view';
import { NO_MERITS } from '../../../src/shared/score';
import { DAMAGE_SOURCES } from './components';
import { HIDDEN, Layout, optional, SHOWN, saved, type ValuesOf } from './layout';
import { ITEM_LIST, RELIC_LIST, RULESET, type Ruleset, rulesetFor } from './ruleset';
import { HERO_SPEED } from './stats';

const KILLS = v.object(v.entriesFromList(DAMAGE_SOURCES, v.optional(whole(), 0)));

const RUN_FIELDS = {
  /** Every draw is from a stream named by this and the place, so there is no other random state. */
  seed: saved<string>(TEXT, '', HIDDEN),
  ruleset: saved<Ruleset>(RULESET, rulesetFor({ hero: DEFAULT_HERO }), SHOWN),
  depth: saved(whole(1, LAST_DEPTH), 1, SHOWN),
  turn: saved(whole(1), 1, SHOWN),
  shards: saved(whole(), 0, SHOWN),
  /** The one chosen for this floor. */
  omen: optional(oneOf(OMEN_NAMES, 'an omen'), SHOWN),
  relics: saved(RELIC_LIST, [], SHOWN),
  items: saved(ITEM_LIST, [], SHOWN),
  kills: saved(KILLS, v.getDefaults(KILLS), SHOWN),
  merits: saved(MERITS, NO_MERITS, SHOWN),
  ending: saved<Ending | null>(v.nullable(ENDING), null, SHOWN),
};
/** What the hero takes from floor to floor. */
export type RunState = ValuesOf<typeof RUN_FIELDS>;
export const RUN_STATE = new Layout(RUN_FIELDS);

const DORMANT_SPAWN = v.object({
  kind: oneOf(MONSTER_NAMES, 'a monster'),
  cell: CELL,
  facing: FACING,
  state: v.optional(oneOf(STARTING_STATES, 'a state to start in')),
  health: v.optional(whole(1)),
  shards: v.optional(whole(1)),
});
/** A monster that is too far from the hero to be an entity yet. */
export type DormantSpawn = v.InferOutput<typeof DORMANT_SPAWN>;

const STOCK = v.object({
  cell: CELL,
  relics: v.optional(RELIC_LIST),
  /** The one of them that can be had for maximum health. */
  bloodRelic: v.optional(oneOf(RELIC_NAMES, 'a relic')),
  hasCure: v.optional(TRUTH),
  item: v.optional(oneOf(ITEM_NAMES, 'an item')),
  guards: v.optional(listOf(DORMANT_SPAWN)),
  /** The shards that the hero had on last standing there. */
  visitedWith: v.optional(whole()),
});
/** What a shrine, a cache or a vault holds. It is drawn when the hero first sees it. */
export type Stock = Readonly<v.InferOutput<typeof STOCK>>;

const PLACE = v.object({ cell: CELL, radius: whole(), name: TEXT });

export const DORMANT = v.union([DORMANT_SPAWN, PLACE]);
/** A monster or a named place that is too far from the hero to matter yet. */
export type Dormant = v.InferOutput<typeof DORMANT>;

/** Where the hero was before a move. */
const UNDO_STEP = v.object({ cell: CELL, facing: FACING, points: whole(0, HERO_SPEED) });

const FLOOR_FIELDS = {
  entrance: saved(CELL, NO_CELL, SHOWN),
  /** A workshop map's own. Otherwise the depth decides. */
  region: optional(oneOf(REGION_NAMES, 'a region'), SHOWN),
  /** Turns until latecomers enter. It runs on below zero, to space them out. */
  countdown: saved(whole(-(2 ** 31)), 0, SHOWN),
  /** The turns running of a fight in which nobody has been hurt. */
  idleTurns: saved(whole(), 0, HIDDEN),
  /** The turns since the tide went out. */
  tide: saved(whole(0, 2 * TIDE_TURNS - 1), 0, SHOWN),
  stairsOpen: saved(TRUTH, false, SHOWN),
  /** Those on offer for the floor below. */
  omens: saved(setOf(oneOf(OMEN_NAMES, 'an omen')), [], SHOWN),
  stocks: saved(listOf<Stock>(STOCK), [], SHOWN),
  /** The monsters that wait for a vault that the hero has not seen. */
  ambushers: saved(listOf(DORMANT_SPAWN), [], HIDDEN),
  /** The named places nearby that the hero has not entered yet. */
  places: saved(listOf(PLACE), [], HIDDEN),
  /** The latest id given to a monster that the hero has seen. */
  lastId: saved(whole(), 0, SHOWN),
  /** The latest id given to a monster that the hero has not seen. */
  lastStrangerId: saved(whole(-(2 ** 31), 0), 0, HIDDEN),
  /** What the hero has left to walk with in this turn. */
  points: saved(whole(0, HERO_SPEED), HERO_SPEED, SHOWN),
  /** The cell that the last command was making for, or aimed at, if it was stopped short. */
  intent: optional(CELL, SHOWN),
  undoSteps: saved(listOf(UNDO_STEP), [], { ...SHOWN, storedAs: 'footprints' }),
};
/** What starts afresh on each floor. */
export type FloorState = ValuesOf<typeof FLOOR_FIELDS>;
export const FLOOR_STATE = new Layout(FLOOR_FIELDS);
