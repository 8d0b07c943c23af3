import { NO_CELL } from '../../src/shared/grid/grid';

/**
 * Cells by priority, lowest first and among equals newest first. A cell that gets a lower priority is
 * added again: the search skips it once closed, which is cheaper than finding the older entry.
 */
export interface Queue {
  push(cell: number, priority: number): void;
  /** NO_CELL when empty. */
  pop(): number;
}

const FIRST_CAPACITY = 1024;

export function doubled(values: Int32Array): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(2 * values.length);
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

/** A binary heap, for priorities that can fall: greedy search, and estimates that overshoot. */
export class HeapQueue implements Queue {
  #cells = new Int32Array(FIRST_CAPACITY);
  #priorities = new Int32Array(FIRST_CAPACITY);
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
