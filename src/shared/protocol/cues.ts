import * as v from 'valibot';
import { CELL, CELLS, MAX_AMOUNT, TEXT, TRUTH, UNIT_ID, whole } from './schemas';

const GAIT = v.picklist(['walk', 'charge', 'pushed', 'leap', 'climb', 'blink']);
const TONE = v.picklist(['plain', 'good', 'bad', 'warning']);
/** It includes both ends. */
const PATH = v.pipe(CELLS, v.minLength(1, 'must not be empty'));
const [beat, id] = [whole(), UNIT_ID];

export const CUE = v.variant('type', [
  // A push that ends lower down, or over a hazard, is a fall.
  v.object({ type: v.literal('move'), beat, id, path: PATH, gait: GAIT }),
  // A boulder or a keg moves.
  v.object({ type: v.literal('roll'), beat, terrain: TEXT, path: PATH }),
  // `about` is the monster in sight that the line tells of. `isStop` is on the line that says why a walk was cut short.
  v.object({
    type: v.literal('say'),
    beat,
    text: TEXT,
    tone: TONE,
    about: v.optional(id),
    isStop: v.optional(TRUTH),
  }),
  v.object({ type: v.literal('lunge'), beat, id, toward: CELL }),
  v.object({ type: v.literal('missile'), beat, from: CELL, to: CELL, lobbed: TRUTH }),
  // A mark lands, or a shockwave spreads, on these cells.
  v.object({ type: v.literal('impact'), beat, cells: CELLS }),
  // A negative amount heals.
  v.object({ type: v.literal('hurt'), beat, id, cell: CELL, amount: whole(-MAX_AMOUNT, MAX_AMOUNT) }),
  v.object({ type: v.literal('die'), beat, id, cell: CELL }),
  v.object({ type: v.literal('noise'), beat, cell: CELL, radius: whole(0, MAX_AMOUNT) }),
  // `par` is on the pay for making par.
  v.object({ type: v.literal('gain'), beat, cell: CELL, par: v.optional(v.picklist(['made', 'medal'])) }),
]);

/** Something to animate, sound or log. It never changes state. Cues of one beat play together. */
export type Cue = Readonly<v.InferOutput<typeof CUE>>;

/** A cue that has no beat yet. */
export type Happening<Kind = Cue> = Kind extends Cue ? Omit<Kind, 'beat'> : never;

/** How a unit gets from one cell to the next. All but `walk` and `charge` keep its facing. */
export type Gait = v.InferOutput<typeof GAIT>;
export type Tone = v.InferOutput<typeof TONE>;
