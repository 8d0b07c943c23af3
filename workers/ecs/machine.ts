/** Where a state gets one of its components. States that list the same provider share the component. */
export interface Provider<Value, Held, Context> {
  make(entity: Held, context: Context): Value;
  /** The component is stored on leaving, and comes back as it was. */
  readonly keeps?: boolean;
}

/** This very component. */
export function given<const Value>(value: Value): Provider<Value, unknown, unknown> {
  return { make: () => value };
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

export class Machine<Name extends string, Held, Context> {
  readonly #states: Readonly<Record<Name, State<Held, Context>>>;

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
    const leaving: State<Held, Context> = current ? this.#states[current.state] : {};
    const entering: State<Held, Context> = this.#states[next];
    const components: Partial<Held> = entity;
    let kept: Partial<Held> = current?.kept ?? {};
    for (const name in leaving) {
      if (leaving[name] === entering[name]) continue;
      if (leaving[name]?.keeps) kept = { ...kept, [name]: entity[name] };
      components[name] = undefined;
    }
    for (const name in entering) {
      const provider = entering[name];
      if (provider === leaving[name]) continue;
      components[name] = (provider?.keeps ? kept[name] : undefined) ?? provider?.make(entity, context);
    }
    return { state: next, kept };
  }
}
