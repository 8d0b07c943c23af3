/** An id and whichever components it holds. A component is replaced, never changed, so copies can share it. */
export interface Entity {
  id: number;
}

/** An entity that is known to hold a component. */
export type Holding<Held, Name extends keyof Held> = Held & { [Key in Name]-?: NonNullable<Held[Key]> };

/** Entities in id order, which is the order in which every system meets them. */
export class Entities<Held extends Entity> {
  readonly #all: Held[];

  constructor(inIdOrder: Held[] = []) {
    this.#all = inIdOrder;
  }

  get all(): readonly Held[] {
    return this.#all;
  }

  /** A list of its own, so that a system may add and remove entities as it goes. */
  holding<Name extends keyof Held>(name: Name): Holding<Held, Name>[] {
    const found: Held[] = [];
    for (const entity of this.#all) if (entity[name] !== undefined) found.push(entity);
    return found as Holding<Held, Name>[];
  }

  get(id: number): Held | undefined {
    const entity = this.#all[this.#placeOf(id)];
    return entity?.id === id ? entity : undefined;
  }

  add(entity: Held): void {
    this.#all.splice(this.#placeOf(entity.id), 0, entity);
  }

  remove(entity: Held): void {
    this.#all.splice(this.#placeOf(entity.id), 1);
  }

  #placeOf(id: number): number {
    let [low, high] = [0, this.#all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#all[middle].id < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
