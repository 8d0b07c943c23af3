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

/** The fields of one kind of record. A record's values are replaced and never changed, so a shallow copy is enough. */
export class FieldSet<Fields extends Table> {
  /** Reads what `save` wrote. Missing fields take their initial values, and unknown ones are dropped. */
  readonly schema: Schema<ValuesOf<Fields>> = v.pipe(
    v.lazy(() => this.#object),
    v.transform((values) => this.create(this.save(values) as ValuesOf<Fields>)),
  );
  readonly copy = (values: ValuesOf<Fields>): ValuesOf<Fields> => ({ ...values });
  #object = v.object({} as v.ObjectEntries, 'must be an object');
  #initial: Record<string, unknown> = {};
  #saved: readonly string[] = [];

  constructor(fields: Fields) {
    this.extend(fields);
  }

  /**
   * Adds fields of content's own to every record, to be saved, hashed, copied and undone with the rest. Call it at the
   * top of a module. Only the function that it returns can reach them, so the engine cannot come to depend on them.
   */
  extend<More extends Table>(fields: More): (record: ValuesOf<Fields>) => ValuesOf<More> {
    const entries = { ...this.#object.entries };
    for (const [name, { schema, initial }] of Object.entries(fields)) {
      if (name in this.#initial) throw new Error(`The field "${name}" is declared twice.`);
      this.#initial = { ...this.#initial, [name]: initial };
      if (schema) entries[name] = v.optional(schema);
    }
    this.#object = v.object(entries, this.#object.message);
    this.#saved = Object.keys(entries);
    return (record) => record as Record<string, unknown> as ValuesOf<More>;
  }

  /** Every record has every field, in one order, so that the rules meet objects of one shape. */
  create(values: Partial<ValuesOf<Fields>> = {}): ValuesOf<Fields> {
    return Object.assign(this.copy(this.#initial as ValuesOf<Fields>), values);
  }

  /** Plain data, for saving and hashing. */
  save(values: Readonly<Record<string, unknown>>): Record<string, unknown> {
    const stored: Record<string, unknown> = {};
    for (const name of this.#saved) if (values[name] !== undefined) stored[name] = values[name];
    return stored;
  }
}
