import * as v from 'valibot';
import type { Schema } from '../../../src/shared/protocol/schemas';

/** One part of the state, declared once. Its type, saving and hashing all follow from this. */
export interface Field<Value> {
  /** Checks the saved value. A field without one is not saved or hashed: it is worked out again on loading. */
  readonly schema?: Schema<Value>;
  /** Its value at first, and in a save that lacks it. */
  readonly initial: Value;
}

type Table = Readonly<Record<string, Field<unknown>>>;

export type ValuesOf<Fields extends Table> = { -readonly [Name in keyof Fields]: Fields[Name]['initial'] };

export function saved<Value>(schema: Schema<Value>, initial: NoInfer<Value>): Field<Value> {
  return { schema, initial };
}

/** A saved field that is absent at first. */
export function optional<Value>(schema: Schema<Value>): Field<Value | undefined> {
  return { schema, initial: undefined };
}

export function derived<Value>(initial: Value): Field<Value> {
  return { initial };
}

/** A record of declared fields. Its values are replaced and never changed, so a spread copies it. */
export class Layout<Fields extends Table> {
  /** Reads what `save` wrote. Missing fields take their initial values, and unknown ones are dropped. */
  readonly schema: Schema<ValuesOf<Fields>>;
  readonly #initial: Record<string, unknown>;
  readonly #saved: readonly string[];

  constructor(fields: Fields) {
    this.#initial = Object.fromEntries(Object.entries(fields).map(([name, { initial }]) => [name, initial]));
    this.#saved = Object.keys(fields).filter((name) => fields[name].schema);
    const entries = this.#saved.map((name) => [name, v.optional(fields[name].schema as Schema<unknown>)]);
    this.schema = v.pipe(
      v.object(Object.fromEntries(entries), 'must be an object'),
      v.transform((values: Record<string, unknown>) => this.create(this.save(values) as ValuesOf<Fields>)),
    );
  }

  /** Every record has every field, in one order, which keeps copying quick. */
  create(values: Partial<ValuesOf<Fields>> = {}): ValuesOf<Fields> {
    return Object.assign({ ...this.#initial }, values) as ValuesOf<Fields>;
  }

  /** Plain data, for saving and hashing. */
  save(values: Readonly<Record<string, unknown>>): Record<string, unknown> {
    const stored: Record<string, unknown> = {};
    for (const name of this.#saved) if (values[name] !== undefined) stored[name] = values[name];
    return stored;
  }
}
