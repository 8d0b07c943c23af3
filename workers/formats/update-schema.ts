import * as v from 'valibot';
import { isSoundWord } from '../../src/shared/cells';
import { REGION_NAMES } from '../../src/shared/content/regions';
import type { Cue } from '../../src/shared/cues';
import { MAX_SIDE } from '../../src/shared/grid';
import { DIRECTIONS } from '../../src/shared/hex';
import { type Patch, STATE_NAMES } from '../../src/shared/view';

// Schemas for what passes between the rules and the player. They ask only that it can be shown: content is any
// name at all, so that a recording still plays once the tables have changed.

type Schema<Value> = v.GenericSchema<unknown, Value>;

/** The HUD draws a mark for each point of health, so a file must not ask for millions. */
const MAX_AMOUNT = 1000;
const MAX_TEXT = 1000;
export const MAX_CELLS = MAX_SIDE * MAX_SIDE;

export function isWhole(input: unknown, least: number, greatest: number): boolean {
  return Number.isInteger(input) && (input as number) >= least && (input as number) <= greatest;
}

export function whole(least: number, greatest = 2 ** 31): Schema<number> {
  return v.custom<number>(
    (input) => isWhole(input, least, greatest),
    `must be a whole number from ${least} to ${greatest}`,
  );
}

/** One check for the whole list, because a recording is mostly these. */
export function numbers(fits: (input: unknown) => boolean, things: string): Schema<number[]> {
  return v.custom<number[]>(
    (input) => Array.isArray(input) && input.every(fits),
    `must be a list of ${things}`,
  );
}

function cellList(cellCount: number): Schema<number[]> {
  return numbers((input) => isWhole(input, 0, cellCount - 1), `cells from 0 to ${cellCount - 1}`);
}

export const WORDS = numbers(
  (input) => isWhole(input, 0, 2 ** 31) && isSoundWord(input as number),
  'cell words',
);
export const TEXT = v.pipe(
  v.string('must be text'),
  v.maxLength(MAX_TEXT, `is longer than ${MAX_TEXT} characters`),
);
export const ENDING = v.object({
  result: v.picklist(['won', 'died']),
  cause: TEXT,
  killer: v.nullable(TEXT),
});
export const FLOOR = v.object({
  columns: whole(1, MAX_SIDE),
  rows: whole(1, MAX_SIDE),
  depth: whole(1, MAX_AMOUNT),
  region: v.picklist(REGION_NAMES),
});

const id = whole(-(2 ** 31));
const amount = whole(-MAX_AMOUNT, MAX_AMOUNT);
const count = whole(0, MAX_AMOUNT);
const names = few(TEXT);

/** A list that the HUD shows in full. */
function few<Item>(item: Schema<Item>): Schema<Item[]> {
  return v.pipe(v.array(item), v.maxLength(MAX_AMOUNT, `has more than the limit of ${MAX_AMOUNT} entries`));
}

/** A patch to a floor of this many cells. One that brings a new floor must be whole. */
export function patchSchema(cellCount: number, isWholeView: boolean): Schema<Patch> {
  const cells = cellList(cellCount);
  const unit = {
    id,
    kind: TEXT,
    cell: whole(0, cellCount - 1),
    facing: v.picklist(DIRECTIONS),
    health: amount,
    maxHealth: whole(1, MAX_AMOUNT),
  };
  const monster = v.object({ ...unit, state: v.picklist(STATE_NAMES), keeper: v.boolean() });
  const actions = few(v.object({ name: TEXT, unavailable: v.nullable(TEXT) }));
  const view = v.object({
    floor: FLOOR,
    cells: v.pipe(
      v.object({ cells, words: WORDS }),
      v.check((changes) => changes.cells.length === changes.words.length, 'must have a word for each cell'),
    ),
    hero: v.object({
      ...unit,
      points: count,
      speed: whole(1, MAX_AMOUNT),
      relics: v.pipe(
        names,
        v.transform((relics) => [...new Set(relics)]),
      ),
      items: v.array(TEXT),
      conditions: names,
      actions,
    }),
    monsters: few(monster),
    ghosts: v.array(monster),
    marks: few(v.object({ maker: v.nullable(id), cells, damage: count })),
    reach: cells,
    status: v.object({
      turn: whole(0),
      threatened: v.boolean(),
      canUndo: v.boolean(),
      stairsOpen: v.boolean(),
      countdown: whole(0),
      offer: names,
      kills: whole(0),
      ending: v.nullable(ENDING),
    }),
  });
  return isWholeView
    ? v.object({ ...view.entries, ghosts: v.optional(view.entries.ghosts, []) })
    : v.partial(view);
}

export function cuesSchema(cellCount: number): Schema<Cue[]> {
  const [cell, cells, beat] = [whole(0, cellCount - 1), cellList(cellCount), whole(0)];
  const path = v.pipe(cells, v.minLength(1, 'must not be empty'));
  const gait = v.picklist(['walk', 'charge', 'pushed', 'leap', 'climb', 'blink']);
  return v.array(
    v.variant('type', [
      v.object({ type: v.literal('move'), beat, id, path, gait }),
      v.object({
        type: v.literal('say'),
        beat,
        text: TEXT,
        tone: v.picklist(['plain', 'good', 'bad', 'warning']),
      }),
      v.object({ type: v.literal('lunge'), beat, id, toward: cell }),
      v.object({ type: v.literal('missile'), beat, from: cell, to: cell, lobbed: v.boolean() }),
      v.object({ type: v.literal('impact'), beat, cells }),
      v.object({ type: v.literal('hurt'), beat, id, cell, amount }),
      v.object({ type: v.literal('die'), beat, id, cell }),
      v.object({ type: v.literal('noise'), beat, cell, radius: count }),
      v.object({ type: v.literal('gain'), beat, cell }),
    ]),
  );
}
