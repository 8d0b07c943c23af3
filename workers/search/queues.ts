import { NO_CELL } from '../../src/shared/grid/grid';

/**
 * Cells by priority, lowest first, and among equals those of the latest step first. A cell that gets a lower
 * priority is added again: the search skips it once closed, which is cheaper than finding the older entry.
 */
export interface Queue {
  push(cell: number, priority: number): void;
  /** NO_CELL when empty. */
  pop(): number;
}

const FIRST_CAPACITY = 1024;

export function doubled<Values extends Int32Array | Float64Array>(values: Values): Values {
  const longer = new (values.constructor as new (length: number) => Values)(2 * values.length);
  longer.set(values);
  return longer;
}

/** Marks the end of a linked list. No entry has index 0, since the lists' heads fill the first slots. */
const END = 0;
const WORD_BITS = 32;

/** Constant time, for priorities that never fall and stay within a known distance of the lowest. */
export class BucketQueue implements Queue {
  /** A ring of linked lists, one a priority: first their heads, then entries as pairs of (cell, next entry). */
  #slots = new Int32Array(FIRST_CAPACITY);
  #slotsEnd = 0;
  /** A bit for each bucket in use, highest first (`1 << ~n` is bit 31 - n % 32): on squares most are empty. */
  #used = new Int32Array(1);
  #mask = 0;
  #lowest = 0;

  /** Empties the queue, for priorities from `lowest` that lie at most `spread` apart at any time. */
  reset(lowest: number, spread: number): this {
    const buckets = Math.max(WORD_BITS, 1 << (WORD_BITS - Math.clz32(spread)));
    if (buckets > this.#used.length * WORD_BITS) this.#used = new Int32Array(buckets / WORD_BITS);
    while (buckets >= this.#slots.length) this.#slots = doubled(this.#slots);
    this.#slots.fill(END, 0, buckets);
    this.#used.fill(0);
    this.#slotsEnd = buckets;
    this.#mask = buckets - 1;
    this.#lowest = lowest & this.#mask;
    return this;
  }

  push(cell: number, priority: number): void {
    const entry = this.#slotsEnd;
    if (entry === this.#slots.length) this.#slots = doubled(this.#slots);
    this.#slotsEnd = (entry + 2) | 0;
    const slots = this.#slots;
    const bucket = priority & this.#mask;
    slots[entry] = cell;
    slots[entry | 1] = slots[bucket];
    slots[bucket] = entry;
    this.#used[bucket >> 5] |= 1 << ~bucket;
  }

  pop(): number {
    const slots = this.#slots;
    if (slots[this.#lowest] === END && !this.#advance()) return NO_CELL;
    const bucket = this.#lowest;
    const entry = slots[bucket];
    slots[bucket] = slots[entry | 1];
    return slots[entry];
  }

  /** Moves on from the emptied bucket to the next one in use. False if there is none. */
  #advance(): boolean {
    const used = this.#used;
    const lastWord = this.#mask >> 5;
    const bit = this.#lowest & 31;
    let word = this.#lowest >> 5;
    used[word] &= ~(1 << ~bit);
    let ahead = used[word] & (-1 >>> bit);
    for (let looked = 0; ahead === 0; looked++) {
      if (looked > lastWord) return false;
      word = (word + 1) & lastWord;
      ahead = used[word];
    }
    this.#lowest = (word << 5) + Math.clz32(ahead);
    return true;
  }
}

/** A list for each count of leading bits that a priority shares with the lowest, from none to all. */
const RADIX_LISTS = WORD_BITS + 1;

/**
 * A radix heap, for whole priorities that never fall but may lie far apart. Entries are sorted only as the
 * lowest priority nears theirs, which in a well-guided search most never are. Priorities may wrap round.
 */
export class RadixQueue implements Queue {
  /** First the lists' heads, then entries as triples of (cell, priority, next entry). */
  #slots = new Int32Array(FIRST_CAPACITY);
  #slotsEnd = RADIX_LISTS;
  /** A bit for each list that may be in use. The last list shares bit 0 with the first. */
  #used = 0;
  #lowest = 0;

  reset(): this {
    this.#slots.fill(END, 0, RADIX_LISTS);
    this.#slotsEnd = RADIX_LISTS;
    this.#used = 0;
    this.#lowest = 0;
    return this;
  }

  push(cell: number, priority: number): void {
    const entry = this.#slotsEnd;
    this.#slotsEnd = (entry + 3) | 0;
    if (this.#slotsEnd > this.#slots.length) this.#slots = doubled(this.#slots);
    const slots = this.#slots;
    const list = Math.clz32(priority ^ this.#lowest);
    slots[entry] = cell;
    slots[entry + 1] = priority;
    slots[entry + 2] = slots[list];
    slots[list] = entry;
    this.#used |= 1 << list;
  }

  pop(): number {
    const slots = this.#slots;
    if (slots[WORD_BITS] === END && !this.#advance()) return NO_CELL;
    const entry = slots[WORD_BITS];
    slots[WORD_BITS] = slots[entry + 2];
    return slots[entry];
  }

  /** Finds the next lowest priority, in the nearest list, and shares that list out again. False if there is none. */
  #advance(): boolean {
    const slots = this.#slots;
    const nearest = 31 - Math.clz32(this.#used | 1);
    const first = slots[nearest];
    if (first === END) return false;
    slots[nearest] = END;
    let lowest = slots[first + 1];
    for (let entry = slots[first + 2]; entry !== END; entry = slots[entry + 2])
      lowest = Math.min(lowest, slots[entry + 1]);
    let used = this.#used & ~(1 << nearest);
    for (let entry = first; entry !== END; ) {
      const next = slots[entry + 2];
      const list = Math.clz32(slots[entry + 1] ^ lowest);
      slots[entry + 2] = slots[list];
      slots[list] = entry;
      used |= 1 << list;
      entry = next;
    }
    this.#used = used;
    this.#lowest = lowest;
    return true;
  }
}

/** A binary heap, for priorities that are fractions or can fall: greedy search, and weighted estimates. */
export class HeapQueue implements Queue {
  #cells = new Int32Array(FIRST_CAPACITY);
  #priorities = new Float64Array(FIRST_CAPACITY);
  #arrivals = new Int32Array(FIRST_CAPACITY);
  #size = 0;
  #arrived = 0;

  reset(): this {
    this.#size = 0;
    this.#arrived = 0;
    return this;
  }

  push(cell: number, priority: number): void {
    if (this.#size === this.#cells.length) {
      this.#cells = doubled(this.#cells);
      this.#priorities = doubled(this.#priorities);
      this.#arrivals = doubled(this.#arrivals);
    }
    let hole = this.#size++;
    for (; hole > 0 && this.#priorities[(hole - 1) >> 1] >= priority; hole = (hole - 1) >> 1) {
      this.#move((hole - 1) >> 1, hole);
    }
    this.#cells[hole] = cell;
    this.#priorities[hole] = priority;
    this.#arrivals[hole] = this.#arrived++;
  }

  pop(): number {
    if (this.#size === 0) return NO_CELL;
    const first = this.#cells[0];
    const last = --this.#size;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && this.#precedes(child + 1, child)) child++;
      if (this.#precedes(last, child)) break;
      this.#move(child, hole);
      hole = child;
    }
    this.#move(last, hole);
    return first;
  }

  #precedes(a: number, b: number): boolean {
    const lead = this.#priorities[b] - this.#priorities[a];
    return lead > 0 || (lead === 0 && this.#arrivals[a] > this.#arrivals[b]);
  }

  #move(from: number, to: number): void {
    this.#cells[to] = this.#cells[from];
    this.#priorities[to] = this.#priorities[from];
    this.#arrivals[to] = this.#arrivals[from];
  }
}
