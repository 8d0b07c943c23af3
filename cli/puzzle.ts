import { DEFAULT_GRADE, GRADES } from '../src/shared/protocol/puzzle';
import { writeMap } from '../workers/formats/map-writer';
import { generatePuzzle } from '../workers/solver/generate';
import { type CliCommand, choice, print, readArguments, readSeeds, TEXT } from './command';

export const puzzle: CliCommand = {
  summary: 'print the puzzle of a seed, as a map file',
  help: `hexdelve puzzle --seed S [--grade G]

  --seed S      any text
  --seeds A..B  in place of --seed: one puzzle for each number, both ends included
  --grade G     ${GRADES.join(', ')}; default ${DEFAULT_GRADE}

Prints a map file on one line. The solver has proved that it can be won in its goal's turns, and in no fewer.`,

  async run(args: string[]): Promise<void> {
    const { values } = readArguments(args, { seed: TEXT, seeds: TEXT, grade: choice(GRADES) });
    for (const seed of readSeeds(values.seed, values.seeds))
      await print(writeMap(generatePuzzle(seed, values.grade ?? DEFAULT_GRADE)));
  },
};
