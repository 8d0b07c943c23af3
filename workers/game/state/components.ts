import * as v from 'valibot';
import { HERO_NAMES } from '../../../src/shared/content/heroes';
import type { DamageSource } from '../../../src/shared/content/hits';
import { ITEM_NAMES } from '../../../src/shared/content/items';
import { MONSTER_NAMES } from '../../../src/shared/content/monsters';
import { STATUS_NAMES } from '../../../src/shared/content/statuses';
import { TRAIT_NAMES } from '../../../src/shared/content/traits';
import { NO_CELL } from '../../../src/shared/grid/grid';
import { MAX_STARTING_HEALTH } from '../../../src/shared/grid/level';
import {
  CELL,
  CELLS,
  FACING,
  listOf,
  MAX_AMOUNT,
  oneOf,
  setOf,
  TRUTH,
  whole,
} from '../../../src/shared/protocol/schemas';
import { STATE_NAMES } from '../../../src/shared/protocol/view';
import { derived, optional, saved } from './fields';
import { PLAIN_BEHAVIOUR } from './stats';

export const HERO_ID = 0;
export const PHASE_NAMES = ['fresh', 'wounded', 'desperate'] as const;

const STATE = oneOf(STATE_NAMES, 'a state');

/** An announced attack. Its `centre` is the cell that it was aimed at, or NO_CELL once pushed off the map. */
const MARK = v.object({ direction: FACING, centre: v.union([CELL, v.literal(NO_CELL)]), cells: CELLS });
export type Mark = Readonly<v.InferOutput<typeof MARK>>;

/** A patrol walks to `goal`, and then turns back to `home`. */
const PATROL = v.object({ goal: CELL, home: CELL });
export type PatrolRoute = Readonly<v.InferOutput<typeof PATROL>>;

/** Without `turns` it lasts until a rule ends it. `cell` is for one that concerns a place. */
const STATUS = v.object({
  name: oneOf(STATUS_NAMES, 'a status'),
  turns: v.optional(whole(1)),
  cell: v.optional(CELL),
});
export type ActiveStatus = Readonly<v.InferOutput<typeof STATUS>>;

const stateFlag = derived<true | undefined>(undefined);

/** The engine's components of the hero or a monster. Content adds its own with `UNIT.extend`. */
export const COMPONENTS = {
  id: saved(whole(), HERO_ID),
  kind: saved<string>(oneOf([...HERO_NAMES, ...MONSTER_NAMES], 'a hero or a monster'), ''),
  cell: saved(CELL, NO_CELL),
  facing: saved(FACING, 0),
  health: saved(whole(), 0),
  /** Added to its kind's full health. */
  extraHealth: optional(whole(-MAX_STARTING_HEALTH, 2 * MAX_STARTING_HEALTH)),
  traits: saved(setOf(oneOf(TRAIT_NAMES, 'a trait')), []),
  statuses: saved(listOf<ActiveStatus>(STATUS), []),
  /** What its traits, statuses and relics add up to. */
  behaviour: derived(PLAIN_BEHAVIOUR),

  // A monster's own, whatever its state.
  /** Where it started, and goes back to. */
  post: optional(CELL),
  /** Added to its kind's movement points. */
  extraSpeed: optional(whole(1, MAX_AMOUNT)),
  loot: optional(oneOf(ITEM_NAMES, 'an item')),
  /** The extra shards that its death pays, however it dies. */
  shards: optional(whole(1)),
  /** The id of the guardian that it dies with. */
  summoner: optional(whole(1)),
  phase: optional(oneOf(PHASE_NAMES, 'a phase')),
  /** The wounds that `settleWounds` has still to deal with. They never outlast a command. */
  wounds: derived<readonly DamageSource[] | undefined>(undefined),

  // Its state, and the components that states provide.
  mind: optional(v.object({ state: STATE, kept: v.object({ patrol: v.optional(PATROL) }) })),
  solid: stateFlag,
  unaware: stateFlag,
  /** It puts the hero under threat. */
  menace: stateFlag,
  hearing: stateFlag,
  slumber: stateFlag,
  cone: stateFlag,
  /** It sees in every direction, and starts hunting without first becoming alert. */
  vigilance: stateFlag,
  alarm: stateFlag,
  pursuit: stateFlag,
  dazed: stateFlag,
  /** It hunts, but has no way to get at the hero, and so is no threat. */
  stranded: optional(TRUTH),
  patrol: optional<PatrolRoute>(PATROL),
  /** Where it believes the hero to be. */
  quarry: optional(CELL),
  mark: optional<Mark>(MARK),
  /** Where it runs to, to raise the alarm. */
  flight: optional(CELL),
  /** How many more monster phases pass before its state ends. */
  timer: optional(whole()),
};
