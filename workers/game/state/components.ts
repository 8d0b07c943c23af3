import * as v from 'valibot';
import { HERO_NAMES } from '../../../src/shared/content/heroes';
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
  oneOf,
  setOf,
  TRUTH,
  UNIT_ID,
  whole,
} from '../../../src/shared/protocol/schemas';
import { STATE_NAMES } from '../../../src/shared/protocol/view';
import { derived, HIDDEN, optional, SHOWN, saved } from './layout';
import { PLAIN_BEHAVIOUR } from './stats';

export const HERO_ID = 0;
export const PHASE_NAMES = ['fresh', 'wounded', 'desperate'] as const;
export const DAMAGE_SOURCES = ['weapon', 'item', 'collision', 'fall', 'pit', 'fire', 'monster'] as const;
export type DamageSource = (typeof DAMAGE_SOURCES)[number];

const STATE = oneOf(STATE_NAMES, 'a state');
const FLAG = v.literal(true);

/** An announced attack. Its `centre` is the cell that it was aimed at, or NO_CELL once pushed off the map. */
const MARK = v.object({ direction: FACING, centre: v.union([CELL, v.literal(NO_CELL)]), cells: CELLS });
export type Mark = Readonly<v.InferOutput<typeof MARK>>;

/** A patrol walks to `goal`, and then turns back to `home`. */
const PATROL = v.object({ goal: CELL, home: CELL });
export type PatrolRoute = Readonly<v.InferOutput<typeof PATROL>>;

const SIGHTING = v.object({ turn: whole(), cell: CELL, facing: FACING, health: whole(), state: STATE });
export type Sighting = Readonly<v.InferOutput<typeof SIGHTING>>;

/** Without `turns` it lasts until a rule ends it. `cell` is for one that concerns a place. */
const STATUS = v.object({
  name: oneOf(STATUS_NAMES, 'a status'),
  turns: v.optional(whole(1)),
  cell: v.optional(CELL),
});
export type ActiveStatus = Readonly<v.InferOutput<typeof STATUS>>;

const stateFlag = derived<true | undefined>(undefined, SHOWN);

/** Every component that the hero or a monster can hold. */
export const COMPONENTS = {
  /** Negative until the hero has seen it, so that ids and their order tell nothing of the unseen. */
  id: saved(UNIT_ID, HERO_ID, SHOWN),
  kind: saved<string>(oneOf([...HERO_NAMES, ...MONSTER_NAMES], 'a hero or a monster'), '', SHOWN),
  cell: saved(CELL, NO_CELL, SHOWN),
  facing: saved(FACING, 0, SHOWN),
  health: saved(whole(), 0, SHOWN),
  /** Added to its kind's full health. */
  extraHealth: optional(whole(-MAX_STARTING_HEALTH, 2 * MAX_STARTING_HEALTH), SHOWN),
  traits: saved(setOf(oneOf(TRAIT_NAMES, 'a trait')), [], SHOWN),
  statuses: saved(listOf<ActiveStatus>(STATUS), [], SHOWN),
  /** What its traits, statuses and relics add up to. */
  behaviour: derived(PLAIN_BEHAVIOUR, SHOWN),

  // A monster's own, whatever its state.
  /** Where it started, and goes back to. */
  post: optional(CELL, HIDDEN),
  keeper: optional(FLAG, SHOWN),
  /** It came by the stairs, and knows where the hero is without looking. */
  latecomer: optional(FLAG, SHOWN),
  stunnedBefore: optional(FLAG, SHOWN),
  loot: optional(oneOf(ITEM_NAMES, 'an item'), SHOWN),
  /** What it carries, and pays however it dies. */
  shards: optional(whole(1), SHOWN),
  /** It was summoned or split off, and so pays nothing. */
  summoned: optional(FLAG, SHOWN),
  /** Its attacks in a row that have hit nobody. */
  misses: optional(whole(), SHOWN),
  /** Another monster has died in its fight. */
  shaken: optional(FLAG, SHOWN),
  phase: optional(oneOf(PHASE_NAMES, 'a phase'), SHOWN),
  /** The turns for which a guardian has been working on its arena. */
  arenaTurns: optional(whole(), SHOWN),
  /** Where it will go to look, once it is free to. */
  lure: optional(CELL, SHOWN),
  /** Damage that `settleWounds` has still to deal with. It never outlasts a command. */
  wound: derived<DamageSource | undefined>(undefined, SHOWN),

  // What the hero knows of it.
  sighted: derived<true | undefined>(undefined, SHOWN),
  /** Dropped once the hero sees that it has gone from there. */
  lastSeen: optional<Sighting>(SIGHTING, SHOWN),
  /** The last turn in which the hero saw it as a threat. */
  menacedAt: optional(whole(), SHOWN),

  // Its state, and the components that states provide. Its next goal is on show if the hero knows the place; its later plans never are.
  mind: optional(v.object({ state: STATE, kept: v.object({ patrol: v.optional(PATROL) }) }), {
    visible: { redact: ({ state }) => ({ state, kept: {} }) },
  }),
  solid: stateFlag,
  debris: stateFlag,
  unaware: stateFlag,
  /** Being seen like this puts the hero under threat. */
  menace: stateFlag,
  hearing: stateFlag,
  slumber: stateFlag,
  cone: stateFlag,
  /** It looks all round, and goes straight back to the hunt. */
  vigilance: stateFlag,
  alarm: stateFlag,
  pursuit: stateFlag,
  dazed: stateFlag,
  /** It hunts, but has no way to get at the hero, and so is no threat. */
  stranded: optional(TRUTH, SHOWN),
  patrol: optional<PatrolRoute>(PATROL, {
    visible: { redact: ({ goal }, isKnown) => (isKnown(goal) ? { goal, home: goal } : undefined) },
  }),
  /** Where it believes the hero to be. NO_CELL stands for a place that the hero does not know. */
  quarry: optional(CELL, { visible: { redact: (cell, isKnown) => (isKnown(cell) ? cell : NO_CELL) } }),
  mark: optional<Mark>(MARK, {
    visible: { redact: (mark, isKnown) => ({ ...mark, cells: mark.cells.filter(isKnown) }) },
  }),
  /** Where it runs to. There it `rings` everyone awake, or `lingers` until its time is up. */
  flight: optional(v.object({ to: CELL, rings: TRUTH, lingers: v.optional(FLAG) }), {
    visible: { redact: (flight, isKnown) => (isKnown(flight.to) ? flight : { ...flight, to: NO_CELL }) },
  }),
  /** Monster phases still to sit through before its state runs out. */
  timer: optional(whole(), SHOWN),
};
