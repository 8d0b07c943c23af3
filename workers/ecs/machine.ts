/** Where a state gets one of its components. States that list the same provider share the component. */
export interface Provider<Value, Held, Context> {
  make(entity: Held, context: Context): Value;
  /** The component is stored on leaving, and comes back as it was. */
  readonly keeps?: boolean;
}

/** A new component on every entry. */
export function fresh<Value>(make: () => Value): Provider<Value, unknown, unknown> {
  return { make };
}

/** This very component. */
export function given<const Value>(value: Value): Provider<Value, unknown, unknown> {
  return { make: () => value };
}

/** Made on first use, and kept from then on. */
export function kept<Value, Held, Context = unknown>(
  make: (entity: Held, context: Context) => Value,
): Provider<Value, Held, Context> {
  return { make, keeps: true };
}

/** Worked out on every entry, from the entity and its surroundings. */
export function custom<Value, Held, Context = unknown>(
  make: (entity: Held, context: Context) => Value,
): Provider<Value, Held, Context> {
  return { make };
}

/** A state is nothing but a set of components. */
export type State<Held, Context> = {
  readonly [Name in keyof Held]?: Provider<Held[Name], Held, Context>;
};

/** All that a machine remembers of one entity. It is plain data, and is itself held as a component. */
export interface MachineState<Name extends string, Held> {
  readonly state: Name;
  readonly kept: Partial<Held>;
}

type Entries<Held, Context> = [keyof Held, Provider<Held[keyof Held], Held, Context>][];
type Transition<Held, Context> = Record<'removed' | 'added', Entries<Held, Context>>;

export class Machine<Name extends string, Held, Context> {
  readonly #states: Readonly<Record<Name, State<Held, Context>>>;
  readonly #transitions = new Map<object, Record<string, Transition<Held, Context>>>();

  constructor(states: Readonly<Record<Name, State<Held, Context>>>) {
    this.#states = states;
  }

  /** Adds the components of a state that an entity lacks, and removes those of other states. */
  reconcile(entity: Held, state: Name, context: Context): void {
    const components: Partial<Held> = entity;
    for (const other of Object.values<State<Held, Context>>(this.#states)) {
      for (const name in other) {
        const provider = this.#states[state][name];
        components[name] = provider && (entity[name] ?? provider.make(entity, context));
      }
    }
  }

  /** Removes and adds only the components that differ. With no state yet, it adds them all. */
  change(
    entity: Held,
    current: MachineState<Name, Held> | undefined,
    next: Name,
    context: Context,
  ): MachineState<Name, Held> {
    const { removed, added } = this.#transition(current?.state, next);
    const components: Partial<Held> = entity;
    let stored: Partial<Held> = current?.kept ?? {};
    for (const [name, provider] of removed) {
      if (provider.keeps) stored = { ...stored, [name]: entity[name] };
      components[name] = undefined;
    }
    for (const [name, provider] of added)
      components[name] = (provider.keeps ? stored[name] : undefined) ?? provider.make(entity, context);
    return { state: next, kept: stored };
  }

  /** Worked out once for each pair of states. */
  #transition(from: Name | undefined, to: Name): Transition<Held, Context> {
    const leaving = from === undefined ? NO_STATE : this.#states[from];
    const known = this.#transitions.get(leaving) ?? {};
    if (!known[to]) {
      const entering = this.#states[to];
      known[to] = { removed: difference(leaving, entering), added: difference(entering, leaving) };
      this.#transitions.set(leaving, known);
    }
    return known[to];
  }
}

const NO_STATE = {};

/** The components that one state has, and that another lacks or gets from another provider. */
function difference<Held, Context>(
  one: State<Held, Context>,
  other: State<Held, Context>,
): Entries<Held, Context> {
  return (Object.entries(one) as Entries<Held, Context>).filter(
    ([name, provider]) => other[name] !== provider,
  );
}
