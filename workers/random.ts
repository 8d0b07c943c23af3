import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { digestBytes } from './digest';

/** A stream of random numbers that is the same in every engine. */
export class Random {
  readonly #generator: RandomGenerator;

  private constructor(state: readonly number[]) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** The stream with this name, such as (seed, depth, 'rooms'). Hashing keeps like names from starting alike. */
  static named(...name: (string | number)[]): Random {
    return new Random([...new Int32Array(digestBytes(JSON.stringify(name)).buffer, 0, 4)]);
  }

  /** Both ends included. The library's `uniformInt` gives the same numbers, but its floating-point remainder is slow. */
  between(least: number, greatest: number): number {
    const count = greatest - least + 1;
    const draw = this.#generator.next() + 2 ** 31;
    const lap = Math.floor(draw / count) * count;
    // A draw in the last, incomplete lap would favour low numbers.
    return lap + count > 2 ** 32 ? this.between(least, greatest) : (least + draw - lap) | 0;
  }

  chance(percent: number): boolean {
    return this.between(0, 99) < percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}
