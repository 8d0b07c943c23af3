import * as v from 'valibot';
import type { Level } from '../../src/shared/grid/level';
import { CUE } from '../../src/shared/protocol/cues';
import type { Step } from '../../src/shared/protocol/recording';
import {
  DIFFICULTY,
  listOf,
  NAME,
  type Output,
  TEXT,
  TRUTH,
  validated,
  whole,
} from '../../src/shared/protocol/schemas';
import { ANY_COMMAND, FLOOR, WHOLE_VIEW } from '../../src/shared/protocol/view-schema';
import { attempt, Refusal, unwrapped } from '../../src/shared/refusal';
import { normaliseSeed } from '../../src/shared/seed';
import { type Document, type Format, isObject, OBJECT, stamped, upgraded } from './file';
import { readMapDocument } from './map-reader';
import { mapDocument } from './map-writer';
import { recordingFromVersion1 } from './migrations/from-version-1';
import { recordingFromVersion2 } from './migrations/from-version-2';

export const RECORDING_FORMAT: Format = {
  name: 'hexdelve-recording',
  migrations: [recordingFromVersion1, recordingFromVersion2],
};

/** What it takes to start the same run again. */
export type Origin = Omit<Output<typeof HEADER>, 'map' | 'steps'> & { readonly level?: Level };

export interface Recording extends Origin {
  readonly steps: readonly Step[];
}

/** A hundred times what a run needs. */
const MAX_WHOLE_VIEWS = 1000;
const MAX_CUES = 100_000;

const HEADER = v.object({
  rules: whole(1),
  generator: whole(1),
  seed: TEXT,
  hero: NAME,
  kit: v.optional(NAME),
  difficulty: DIFFICULTY,
  /** Every floor was flattened. */
  isFlat: v.optional(TRUTH),
  map: v.optional(OBJECT),
  steps: v.pipe(
    v.custom<unknown[]>(Array.isArray, 'must be a list'),
    v.minLength(1, 'must not be empty'),
    v.check(
      (steps) => steps.filter(bringsFloor).length <= MAX_WHOLE_VIEWS,
      `has more than the limit of ${MAX_WHOLE_VIEWS} whole views`,
    ),
  ),
});

const CUES = v.object({ cues: listOf(CUE, MAX_CUES) });
const WHOLE_STEP = v.object({ command: v.nullable(ANY_COMMAND), hash: TEXT, patch: WHOLE_VIEW });
/** A fight is checked when it is opened, so that one which today's rules refuse does not spoil its recording. */
const STEP = v.object({
  ...WHOLE_STEP.entries,
  patch: v.partial(WHOLE_VIEW),
  ...CUES.entries,
  fight: v.optional(OBJECT),
});
const NEW_FLOOR = v.object({ patch: v.object({ floor: FLOOR }) });

export function recordingDocument({ level, steps, ...origin }: Recording): Document {
  return stamped(RECORDING_FORMAT, { ...origin, ...(level && { map: mapDocument(level) }), steps });
}

export function readRecording(document: Document): Recording {
  const { map, steps, seed, ...header } = validated(HEADER, upgraded(RECORDING_FORMAT, document));
  const read = map && attempt(() => readMapDocument(map));
  const level = read && unwrapped(read, 'map: ');
  return { ...header, seed: normaliseSeed(seed), ...(level && { level }), steps: readSteps(steps) };
}

function readSteps(steps: readonly unknown[]): Step[] {
  let cellCount = 0;
  return steps.map((step, place) => {
    if (!isObject(step)) throw new Refusal(`steps[${place}] must be an object.`);
    const read = attempt(() => {
      if (place > 0 && !bringsFloor(step)) return validated(STEP, step, cellCount);
      const { columns, rows } = validated(NEW_FLOOR, step).patch.floor;
      cellCount = columns * rows;
      // The cues of a descent name cells of the floor above, and only their words are shown.
      return { ...validated(WHOLE_STEP, step, cellCount), ...validated(CUES, step) };
    });
    return unwrapped(read, `steps[${place}].`);
  });
}

function bringsFloor(step: unknown): boolean {
  return (step as Partial<Step> | null)?.patch?.floor !== undefined;
}
