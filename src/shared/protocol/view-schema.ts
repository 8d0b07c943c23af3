import * as v from 'valibot';
import { SHAPE_NAMES } from '../content/monsters/kind';
import { REGION_NAMES } from '../content/regions';
import { isSoundWord } from '../grid/cells';
import { MAX_SIDE } from '../grid/grid';
import type { Command } from './commands';
import {
  CARD,
  CELL,
  CELLS,
  DEPTH,
  DIFFICULTY,
  ENDING,
  FACING,
  isWhole,
  listOf,
  MAX_AMOUNT,
  NAME,
  numbers,
  PAR,
  type Schema,
  setOf,
  TEXT,
  TRUTH,
  UNIT_ID,
  whole,
} from './schemas';
import { type MarkView, type MonsterView, STATE_NAMES } from './view';

// Everything that the player knows. The types in `view.ts` follow from these, and recordings are checked against them.
// Content is given by any name at all, so that a recording still plays after the tables have changed.

export const WORDS = numbers(
  (input) => isWhole(input, 0, 2 ** 32 - 1) && isSoundWord(input as number),
  () => 'cell words',
);
export const FLOOR = v.object({
  columns: whole(1, MAX_SIDE),
  rows: whole(1, MAX_SIDE),
  depth: DEPTH,
  region: v.picklist(REGION_NAMES),
  difficulty: DIFFICULTY,
  /** The one chosen for this floor. */
  omen: v.nullable(TEXT),
  /** Only on a daily's seed. */
  twist: v.optional(NAME),
  kit: v.optional(NAME),
});

/** A list that the HUD shows in full. */
function few<Item>(item: Schema<Item>): Schema<readonly Item[]> {
  return listOf(item, MAX_AMOUNT);
}

const MAX_ITEMS = 10_000;
const COUNT = whole(0, MAX_AMOUNT);
const NAMES = setOf(TEXT);

/** `name` is a status, or the state of the tide. `turns` counts those left, if it runs out. */
export const UNIT_STATUS = v.object({ name: TEXT, turns: v.optional(COUNT) });
export const UNIT = v.object({
  id: UNIT_ID,
  /** A row of the hero or monster table. */
  kind: TEXT,
  cell: CELL,
  facing: FACING,
  health: whole(-MAX_AMOUNT, MAX_AMOUNT),
  maxHealth: whole(1, MAX_AMOUNT),
  /** The health that it would lose if the hero waited. Left out if that is the sum of the marks on its cell. */
  loss: v.optional(COUNT),
  /** Left out if there are none. */
  statuses: v.optional(few(UNIT_STATUS)),
});
export const HERO = v.object({
  ...UNIT.entries,
  points: COUNT,
  speed: whole(1, MAX_AMOUNT),
  shards: whole(),
  relics: NAMES,
  /** One entry for each item carried. */
  items: listOf(TEXT, MAX_ITEMS),
  /** This hero's aimed actions, each with the reason why it cannot be used now, or null. */
  actions: few(v.object({ name: TEXT, unavailable: v.nullable(TEXT) })),
});
export const MONSTER = v.object({
  ...UNIT.entries,
  state: v.picklist(STATE_NAMES),
  /** It is out of play: in a room that the hero has not entered, or outside the room that the hero is shut in. */
  frozen: v.optional(v.literal(true)),
  /** The extra shards that its death pays, however it dies. */
  shards: v.optional(COUNT),
});
export const MARK = v.object({
  /** The monster's id; or null if the ground makes the mark. */
  maker: v.nullable(UNIT_ID),
  /** The shape of that monster's attack. */
  shape: v.fallback(v.optional(v.picklist(SHAPE_NAMES)), undefined),
  /** The terrain that makes it, if no monster does. */
  ground: v.optional(TEXT),
  cells: CELLS,
  /** Its damage to the hero where the hero stands. If that cell is not marked, the most that it could deal. */
  damage: COUNT,
  /** Its damage on each cell: to the enemy there, or else to the hero. Left out if that is `damage` on them all. */
  amounts: v.optional(listOf(COUNT)),
});

/** Any flat object, since it is for the rules of the day to say whether it is a command. */
export const ANY_COMMAND = v.pipe(
  v.record(TEXT, v.union([TEXT, v.number(), v.boolean()])),
  v.transform((fields) => fields as Command),
);
export const CHOICE = v.object({
  kind: v.picklist(['relic', 'prize', 'cure', 'swap', 'vault', 'room', 'omen']),
  /** The relic, item or omen that it gives; empty for a cure or a room. */
  name: TEXT,
  title: TEXT,
  text: TEXT,
  /** A relic's drawback, if it has one. */
  drawback: v.optional(TEXT),
  /** The kinds of monster that would ambush the hero for taking it. */
  guards: v.optional(listOf(TEXT)),
  /** Its price, in shards and in maximum health. */
  shards: COUNT,
  maxHealth: COUNT,
  /** Why it cannot be taken now, or null. */
  unavailable: v.nullable(TEXT),
  command: ANY_COMMAND,
});
export const STATUS = v.object({
  turn: whole(),
  threatened: TRUTH,
  /** Null unless the hero is shut in a room. A guardian has no par, and nor has a room that the solver could not clear. */
  fight: v.nullable(v.object({ par: PAR, turn: whole(1) })),
  canUndo: TRUTH,
  stairsOpen: TRUTH,
  /** The offers under the hero, then the rooms at whose doors the hero stands, and then the omens, if the hero can descend. */
  choices: few(CHOICE),
  /** What descending would leave behind, in sentences. */
  reminders: NAMES,
  kills: whole(),
  ending: v.nullable(ENDING),
  /** Only in a puzzle. It counts this turn. */
  turnsLeft: v.optional(whole()),
});

export const WHOLE_VIEW = v.object({
  floor: FLOOR,
  cells: v.pipe(
    v.object({ cells: CELLS, words: WORDS }),
    v.check(({ cells, words }) => cells.length === words.length, 'must have a word for each cell'),
  ),
  hero: v.pipe(HERO, v.readonly()),
  /** All those on known ground, in id order. The dead stay for a turn, as `dying`, and may share a cell. */
  monsters: listOf<MonsterView>(MONSTER),
  /** In the order in which they will land. */
  marks: few<MarkView>(MARK),
  /** Where the hero can still walk this turn. */
  reach: CELLS,
  /** The cells of the room that the hero is shut in, or else of the rooms at whose doors the hero stands. */
  room: CELLS,
  card: CARD,
  status: v.pipe(STATUS, v.readonly()),
});
