import * as v from 'valibot';
import type { Schema } from '../../../src/shared/protocol/schemas';

/** One part of the state, declared once. Its type, saving, hashing and hiding all follow from this. */
export interface Field<Value> {
  /** Checks the saved value. A field without one is not saved or hashed: it is worked out again on loading. */
  readonly schema?: Schema<Value>;
  /** Its value at first, in a save that lacks it, and wherever it is hidden from the player. */
  readonly initial: Value;
  /** Whether the player may know it, or else how much of it. */
  readonly visible: boolean | Redaction<Value>;
  /** Its name in saves, where that differs. */
  readonly storedAs?: string;
}

/** `isKnown` says whether the hero knows a cell's ground. */
type Redaction<Value> = { redact(value: NonNullable<Value>, isKnown: (cell: number) => boolean): Value };
type Options<Value> = Pick<Field<Value>, 'visible' | 'storedAs'>;
type Table = Readonly<Record<string, Field<unknown>>>;

export type ValuesOf<Fields extends Table> = { -readonly [Name in keyof Fields]: Fields[Name]['initial'] };

export const SHOWN = { visible: true } as const;
export const HIDDEN = { visible: false } as const;

export function saved<Value>(
  schema: Schema<Value>,
  initial: NoInfer<Value>,
  options: NoInfer<Options<Value>>,
): Field<Value> {
  return { schema, initial, ...options };
}

/** A saved field that is absent at first. */
export function optional<Value>(
  schema: Schema<Value>,
  options: NoInfer<Options<Value | undefined>>,
): Field<Value | undefined> {
  return { schema, initial: undefined, ...options };
}

export function derived<Value>(initial: Value, options: NoInfer<Options<Value>>): Field<Value> {
  return { initial, ...options };
}

/** A record of declared fields. Its values are replaced and never changed, so a spread copies it. */
export class Layout<Fields extends Table> {
  /** Reads what `save` wrote. Missing fields take their initial values, and unknown ones are dropped. */
  readonly schema: Schema<ValuesOf<Fields>>;
  readonly #initial: Record<string, unknown>;
  readonly #saved: readonly (readonly [name: string, stored: string])[];
  readonly #concealed: readonly (readonly [name: string, field: Field<unknown>])[];

  constructor(fields: Fields) {
    const entries = Object.entries(fields);
    this.#initial = Object.fromEntries(entries.map(([name, { initial }]) => [name, initial]));
    this.#saved = entries
      .filter(([, { schema }]) => schema)
      .map(([name, { storedAs = name }]) => [name, storedAs]);
    this.#concealed = entries.filter(([, { visible }]) => visible !== true);
    const stored = this.#saved.map(([name, key]) => [
      key,
      v.optional(fields[name].schema as Schema<unknown>),
    ]);
    this.schema = v.pipe(
      v.object(Object.fromEntries(stored), 'must be an object'),
      v.transform((values: Record<string, unknown>) =>
        this.create(
          Object.fromEntries(
            this.#saved.map(([name, key]) => [name, values[key] ?? fields[name].initial]),
          ) as ValuesOf<Fields>,
        ),
      ),
    );
  }

  /** Every record has every field, in one order, which keeps copying quick. */
  create(values: Partial<ValuesOf<Fields>> = {}): ValuesOf<Fields> {
    return Object.assign({ ...this.#initial }, values) as ValuesOf<Fields>;
  }

  /** Plain data, for saving and hashing. */
  save(values: Readonly<Record<string, unknown>>): Record<string, unknown> {
    return Object.fromEntries(
      this.#saved.flatMap(([name, key]) => (values[name] === undefined ? [] : [[key, values[name]]])),
    );
  }

  /** A copy that holds only what the player may know. */
  redact(values: ValuesOf<Fields>, isKnown: (cell: number) => boolean): ValuesOf<Fields> {
    const copy: Record<string, unknown> = { ...values };
    for (const [name, { visible, initial }] of this.#concealed) {
      const value = copy[name];
      copy[name] =
        typeof visible === 'object' && value !== undefined && value !== null
          ? visible.redact(value, isKnown)
          : initial;
    }
    return copy as ValuesOf<Fields>;
  }
}
