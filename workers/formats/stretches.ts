import * as v from 'valibot';
import { isWhole, MAX_CELLS, numbers, type Schema } from '../../src/shared/protocol/schemas';

/** A floor's cells as stretches of equal words, since most of a floor is rock or unknown. */
interface Stretches {
  readonly words: readonly number[];
  readonly lengths: readonly number[];
}

/** Reads stretches of such words, and gives one word a cell. */
export function stretched(words: Schema<readonly number[]>): Schema<Uint32Array> {
  return v.pipe(
    v.object({
      words,
      lengths: numbers(
        (input) => isWhole(input, 1, MAX_CELLS),
        () => 'lengths',
      ),
    }),
    v.check(({ words, lengths }) => words.length === lengths.length, 'must have a length for each word'),
    v.check(({ lengths }) => sum(lengths) <= MAX_CELLS, `has more than the limit of ${MAX_CELLS} cells`),
    v.transform(cellsOf),
  );
}

export function stretchesOf(cells: Uint32Array): Stretches {
  const stretches = { words: [] as number[], lengths: [] as number[] };
  for (let start = 0, end = 0; start < cells.length; start = end) {
    while (end < cells.length && cells[end] === cells[start]) end++;
    stretches.words.push(cells[start]);
    stretches.lengths.push(end - start);
  }
  return stretches;
}

function cellsOf({ words, lengths }: Stretches): Uint32Array {
  const cells = new Uint32Array(sum(lengths));
  let end = 0;
  words.forEach((word, place) => {
    const start = end;
    end += lengths[place];
    cells.fill(word, start, end);
  });
  return cells;
}

function sum(lengths: readonly number[]): number {
  return lengths.reduce((total, length) => total + length, 0);
}
