import * as v from 'valibot';
import { SHAPE_NAMES } from '../../src/shared/content/monsters/kind';
import { REGION_NAMES } from '../../src/shared/content/regions';
import { isSoundWord } from '../../src/shared/grid/cells';
import { MAX_SIDE } from '../../src/shared/grid/grid';
import type { Command } from '../../src/shared/protocol/commands';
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
} from '../../src/shared/protocol/schemas';
import { type Patch, STATE_NAMES } from '../../src/shared/protocol/view';

// Schemas for recorded views. Content may be any name at all, so that a recording still plays once the tables have changed.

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
  omen: v.nullable(TEXT),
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
const UNIT = {
  id: UNIT_ID,
  kind: TEXT,
  cell: CELL,
  facing: FACING,
  health: whole(-MAX_AMOUNT, MAX_AMOUNT),
  maxHealth: whole(1, MAX_AMOUNT),
  loss: v.optional(COUNT),
  statuses: v.optional(few(v.object({ name: TEXT, turns: v.optional(COUNT) }))),
};
const MONSTER = v.object({
  ...UNIT,
  state: v.picklist(STATE_NAMES),
  frozen: v.optional(v.literal(true)),
  shards: v.optional(COUNT),
});

/** Any flat object, since it is for the rules of the day to say whether it is a command. */
export const ANY_COMMAND = v.pipe(
  v.record(TEXT, v.union([TEXT, v.number(), v.boolean()])),
  v.transform((fields) => fields as Command),
);
const CHOICE = v.object({
  kind: v.picklist(['relic', 'prize', 'cure', 'swap', 'vault', 'room', 'omen']),
  name: TEXT,
  title: TEXT,
  text: TEXT,
  drawback: v.optional(TEXT),
  guards: v.optional(listOf(TEXT)),
  shards: COUNT,
  maxHealth: COUNT,
  unavailable: v.nullable(TEXT),
  command: ANY_COMMAND,
});

const VIEW = v.object({
  floor: FLOOR,
  cells: v.pipe(
    v.object({ cells: CELLS, words: WORDS }),
    v.check(({ cells, words }) => cells.length === words.length, 'must have a word for each cell'),
  ),
  hero: v.object({
    ...UNIT,
    points: COUNT,
    speed: whole(1, MAX_AMOUNT),
    shards: whole(),
    relics: NAMES,
    items: listOf(TEXT, MAX_ITEMS),
    actions: few(v.object({ name: TEXT, unavailable: v.nullable(TEXT) })),
  }),
  monsters: listOf(MONSTER),
  marks: few(
    v.object({
      maker: v.nullable(UNIT_ID),
      shape: v.fallback(v.optional(v.picklist(SHAPE_NAMES)), undefined),
      ground: v.optional(TEXT),
      cells: CELLS,
      damage: COUNT,
      amounts: v.optional(listOf(COUNT)),
    }),
  ),
  reach: CELLS,
  room: CELLS,
  card: CARD,
  status: v.object({
    turn: whole(),
    threatened: TRUTH,
    fight: v.nullable(v.object({ par: PAR, turn: whole(1) })),
    canUndo: TRUTH,
    stairsOpen: TRUTH,
    choices: few(CHOICE),
    reminders: NAMES,
    kills: whole(),
    ending: v.nullable(ENDING),
    turnsLeft: v.optional(whole()),
  }),
});

export const WHOLE_VIEW: Schema<Patch> = VIEW;
export const PATCH: Schema<Patch> = v.partial(VIEW);
