import * as v from 'valibot';
import type { Command } from '../../src/shared/commands';
import type { Level } from '../../src/shared/level';
import type { Step } from '../../src/shared/recording';
import { Refusal } from '../../src/shared/refusal';
import { normaliseSeed } from '../../src/shared/seed';
import { type Document, type Format, isObject, upgraded, validated, versionOf } from './file';
import { readMapDocument } from './map-reader';
import { mapDocument } from './map-writer';
import { cuesSchema, FLOOR, MAX_CELLS, patchSchema, TEXT, whole } from './update-schema';

export const RECORDING_FORMAT: Format = { name: 'hexdelve-recording', migrations: [] };

/** What it takes to start the same run again. */
export interface Origin {
  readonly rules: number;
  readonly generator: number;
  readonly seed: string;
  readonly hero: string;
  readonly level?: Level;
}

export interface Recording extends Origin {
  readonly steps: readonly Step[];
}

export const OBJECT = v.custom<Document>(isObject, 'must be an object');

/** A hundred times what a run needs. */
const MAX_WHOLE_VIEWS = 1000;

const HEADER = v.object({
  rules: whole(1),
  generator: whole(1),
  seed: TEXT,
  hero: TEXT,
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

/** Any flat object, since it is for the rules of the day to say whether it is a command. */
const COMMAND = v.pipe(
  v.record(v.string(), v.union([TEXT, v.number(), v.boolean()])),
  v.transform((fields) => fields as Command),
);
const NEW_FLOOR = v.object({ patch: v.object({ floor: FLOOR }) });

export function recordingDocument({ rules, generator, seed, hero, level, steps }: Recording): Document {
  const format = { format: RECORDING_FORMAT.name, version: versionOf(RECORDING_FORMAT) };
  return { ...format, rules, generator, seed, hero, ...(level && { map: mapDocument(level) }), steps };
}

export function readRecording(document: Document): Recording {
  const { map, steps, seed, ...header } = validated(HEADER, upgraded(RECORDING_FORMAT, document));
  const level = map && within('map: ', () => readMapDocument(map));
  return { ...header, seed: normaliseSeed(seed), ...(level && { level }), steps: readSteps(steps) };
}

function readSteps(steps: readonly unknown[]): Step[] {
  let onThisFloor: v.GenericSchema<unknown, Step> | null = null;
  return steps.map((step, place) => {
    if (!isObject(step)) throw new Refusal(`steps[${place}] must be an object.`);
    return within(`steps[${place}].`, () => {
      if (onThisFloor && !bringsFloor(step)) return validated(onThisFloor, step);
      const { columns, rows } = validated(NEW_FLOOR, step).patch.floor;
      onThisFloor = stepSchema(columns * rows, false);
      return validated(stepSchema(columns * rows, true), step);
    });
  });
}

function bringsFloor(step: unknown): boolean {
  return (step as Partial<Step> | null)?.patch?.floor !== undefined;
}

function stepSchema(cellCount: number, isWholeView: boolean): v.GenericSchema<unknown, Step> {
  return v.object({
    command: v.nullable(COMMAND),
    hash: TEXT,
    patch: patchSchema(cellCount, isWholeView),
    // The cues of a descent speak of the floor above, and only their words are shown.
    cues: cuesSchema(isWholeView ? MAX_CELLS : cellCount),
  });
}

/** Puts a place in front of any refusal. */
function within<Value>(place: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(place + error.message) : error;
  }
}
