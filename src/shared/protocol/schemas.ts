import * as v from 'valibot';
import { MAX_DIFFICULTY } from '../content/modifiers';
import { LAST_DEPTH } from '../content/regions';
import { MAX_SIDE } from '../grid/grid';
import { DIRECTIONS } from '../grid/hex';
import { shortened } from '../quote';
import { Refusal } from '../refusal';
import { EDITION } from '../score';

// The pieces that stored data and commands are checked with. A message follows a field's name: "must be…".

export type Schema<Value> = v.GenericSchema<unknown, Value>;
export type Output<Shape extends v.GenericSchema> = Readonly<v.InferOutput<Shape>>;

export const MAX_CELLS = MAX_SIDE * MAX_SIDE;
/** The HUD draws a pip for each point of health, so a file must not ask for millions. */
export const MAX_AMOUNT = 1000;
const MAX_TEXT = 1000;
/** Room for every unit and place of a map, twice over. */
const MAX_ENTRIES = 600_000;

/** The size of the map that `validated` is checking cells against. */
let cellCount = MAX_CELLS;

/** The schema's output, or a refusal that gives the place. Any cell in it must be on a map of `cells` cells. */
export function validated<Shape extends v.GenericSchema>(
  schema: Shape,
  input: unknown,
  cells = MAX_CELLS,
): v.InferOutput<Shape> {
  cellCount = cells;
  const result = v.safeParse(schema, input, {
    abortEarly: true,
    message: ({ expected }) => `must be ${expected}`,
  });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const steps = issue.path?.map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${shortened(`${key}`)}`,
  );
  const place = steps?.join('').slice(1) ?? 'The file';
  throw new Refusal(`${place} ${issue.input === undefined ? 'is missing' : issue.message}.`);
}

export function isWhole(input: unknown, least: number, greatest: number): boolean {
  return Number.isInteger(input) && (input as number) >= least && (input as number) <= greatest;
}

export function whole(least = 0, greatest = 2 ** 31): Schema<number> {
  return v.custom<number>(
    (input) => isWhole(input, least, greatest),
    `must be a whole number from ${least} to ${greatest}`,
  );
}

/** One check for the whole list, because a recording is mostly these. */
export function numbers(fits: (input: unknown) => boolean, things: () => string): Schema<readonly number[]> {
  return v.custom<readonly number[]>(
    (input) => Array.isArray(input) && input.every(fits),
    () => `must be a list of ${things()}`,
  );
}

/** Checks the length before the items, so that a list over its limit is refused quickly. */
export function listOf<Item>(
  item: Schema<Item>,
  limit = MAX_ENTRIES,
  things = 'entries',
): Schema<readonly Item[]> {
  return v.pipe(
    v.custom<unknown[]>(Array.isArray, `must be a list of ${things}`),
    v.maxLength(limit, `has more than the limit of ${limit} ${things}`),
    v.array(item),
  );
}

/** A list in which an entry that is given twice counts once. */
export function setOf<Item>(item: Schema<Item>): Schema<readonly Item[]> {
  return v.pipe(
    listOf(item, MAX_AMOUNT),
    v.transform((items) => [...new Set(items)]),
  );
}

export function oneOf<const Name extends string>(names: readonly Name[], thing: string): Schema<Name> {
  return v.picklist(names, `is not ${thing}`);
}

const isCell = (input: unknown): boolean => isWhole(input, 0, cellCount - 1);

export const CELL = v.custom<number>(isCell, () => `must be a whole number from 0 to ${cellCount - 1}`);
export const CELLS = numbers(isCell, () => `cells from 0 to ${cellCount - 1}`);
export const FACING = v.picklist(DIRECTIONS);
export const UNIT_ID = whole(-(2 ** 31));
export const TRUTH = v.boolean('must be true or false');
export const TEXT = v.pipe(
  v.string('must be text'),
  v.maxLength(MAX_TEXT, `is longer than ${MAX_TEXT} characters`),
);
/** A key of a content table, which may since have gone. It is shown as it is, so it cannot be free text. */
export const NAME = v.pipe(
  v.string('must be text'),
  v.regex(/^[a-z][\w-]{0,39}$/i, 'must be a name: one word of up to 40 letters and digits'),
);
// The numbers are the greatest that any release has stored.
export const DEPTH = whole(1, Math.max(9, LAST_DEPTH));
export const DIFFICULTY = whole(0, Math.max(10, MAX_DIFFICULTY));
export const ENDING = v.object({
  /** A puzzle is `lost` by a hero who is hurt, or who runs out of turns. */
  result: v.picklist(['won', 'died', 'lost']),
  /** A phrase such as "struck by a Guard". */
  cause: TEXT,
  /** The kind of monster behind a death, if there was one. */
  killer: v.nullable(TEXT),
});
export const PAR = v.nullable(whole(1, MAX_AMOUNT));

/** The shut rooms that a run has cleared, in order. `par` is null for a guardian, or if the solver found no line. */
export const CARD = listOf(
  v.object({ depth: whole(1, MAX_AMOUNT), guardian: TRUTH, par: PAR, turns: whole(1), hurt: TRUTH }),
);

/** What a run counts for its score and its feats alone. No rule reads it. */
export const MERITS = v.object({
  /** The one in which the run began. */
  edition: whole(1, EDITION),
  rooms: CARD,
  /** The latest turn with a kill, the kills in that turn, and the most in any one turn. */
  spree: v.optional(v.object({ turn: whole(1), kills: whole(1), most: whole(1) })),
  /** The points that it earned in that edition, if that is not this one, and what they were for. */
  carried: v.optional(v.object({ points: whole(), text: TEXT })),
});
