import * as v from 'valibot';
import { DEFAULT_HERO } from '../../../src/shared/content/heroes';
import { DAMAGE_SOURCES } from '../../../src/shared/content/hits';
import { OMEN_NAMES } from '../../../src/shared/content/omens';
import { LAST_DEPTH, REGION_NAMES } from '../../../src/shared/content/regions';
import {
  CELLS,
  ENDING,
  listOf,
  MERITS,
  oneOf,
  PAR,
  setOf,
  TEXT,
  TRUTH,
  whole,
} from '../../../src/shared/protocol/schemas';
import type { Ending } from '../../../src/shared/protocol/view';
import { NO_MERITS } from '../../../src/shared/score';
import { FieldSet, optional, saved, type ValuesOf } from './fields';
import { SPAWN } from './floor-map';
import { ITEM_LIST, RELIC_LIST, RULESET, type Ruleset, rulesetFor } from './ruleset';
import { HERO_SPEED } from './stats';

const KILLS = v.object(v.entriesFromList(DAMAGE_SOURCES, v.optional(whole(), 0)));

const RUN_FIELDS = {
  /** Every draw is from a stream named by this and the place, so there is no other random state. */
  seed: saved<string>(TEXT, ''),
  ruleset: saved<Ruleset>(RULESET, rulesetFor({ hero: DEFAULT_HERO })),
  depth: saved(whole(1, LAST_DEPTH), 1),
  turn: saved(whole(1), 1),
  shards: saved(whole(), 0),
  /** The one chosen for this floor. */
  omen: optional(oneOf(OMEN_NAMES, 'an omen')),
  relics: saved(RELIC_LIST, []),
  items: saved(ITEM_LIST, []),
  kills: saved(KILLS, v.getDefaults(KILLS)),
  merits: saved(MERITS, NO_MERITS),
  ending: saved<Ending | null>(v.nullable(ENDING), null),
};
/** What the hero takes from floor to floor. */
export type RunState = ValuesOf<typeof RUN_FIELDS>;
export const RUN_STATE = new FieldSet(RUN_FIELDS);

/** The room that the hero is shut in: its cells, without its walls and doors; the turn of entering; and how it is going. */
const FIGHT = v.object({ cells: CELLS, firstTurn: whole(1), guardian: TRUTH, par: PAR, hurt: TRUTH });

const FLOOR_FIELDS = {
  /** A workshop map's own. Otherwise the depth decides. */
  region: optional(oneOf(REGION_NAMES, 'a region')),
  /** Those on offer for the floor below. */
  omens: saved(setOf(oneOf(OMEN_NAMES, 'an omen')), []),
  /** The map's monsters that are not on the board until content brings them in. */
  ambushers: saved(listOf(SPAWN), []),
  /** The cells of the named places that the hero has entered. */
  placesEntered: saved(CELLS, []),
  /** Whether a small room with doors shuts on the hero. Otherwise the whole floor plays as a hall does. */
  hasShutRooms: saved(TRUTH, true),
  /** The latest id given to a monster. */
  lastId: saved(whole(), 0),
  /** What the hero has left to walk with in this turn. */
  points: saved(whole(0, HERO_SPEED), HERO_SPEED),
  fight: optional(FIGHT),
};
/** What starts afresh on each floor. */
export type FloorState = ValuesOf<typeof FLOOR_FIELDS>;
export const FLOOR_STATE = new FieldSet(FLOOR_FIELDS);
