import { LAST_DEPTH } from '../src/shared/content/regions';
import { readChoice } from '../src/shared/parse-input';
import { PARAMETERS, PLAY_SIZE, readDepth, readParameters } from '../src/shared/protocol/generator';
import { generateFloor } from '../workers/dungeon/generate';
import { staggeredText } from '../workers/formats/map-text';
import { writeMap } from '../workers/formats/map-writer';
import { type CliCommand, print, readArguments, readSeeds, TEXT } from './command';

const FORMATS = ['text', 'heights', 'json'] as const;
const PARAMETER_KINDS = Object.values(PARAMETERS);
const FLAGS = ['seed', 'seeds', 'depth', 'size', 'format', ...PARAMETER_KINDS.map(({ flag }) => flag)];

export const dungeon: CliCommand = {
  summary: 'print the floor of a seed, as text or as a map file',
  help: `hexdelve dungeon --seed S [--depth D] [--size WxH] [--format text|heights|json] [parameters]

  --seed S      any text
  --seeds A..B  in place of --seed: one floor for each number, both ends included
  --depth D     1 to ${LAST_DEPTH}; default 1
  --size WxH    default ${PLAY_SIZE.columns}x${PLAY_SIZE.rows}, as in play
  --format F    text (the default); heights, which draws floor as its elevation; or json, a map file on one line

Parameters, whose defaults depend on the depth and the size:
${PARAMETER_KINDS.map(({ flag, label, least, greatest }) => `  ${`--${flag} N`.padEnd(21)}${label}, ${least} to ${greatest}`).join('\n')}`,

  async run(args: string[]): Promise<void> {
    const { values } = readArguments(args, Object.fromEntries(FLAGS.map((flag) => [flag, TEXT])));
    const format = readChoice('--format', values.format ?? 'text', FORMATS);
    const depth = readDepth(values.depth ?? '1');
    const parameters = readParameters((flag) => values[flag]);

    for (const seed of readSeeds(values.seed, values.seeds)) {
      const floor = generateFloor({ seed, depth, parameters });
      if (format !== 'json' && values.seeds !== undefined) await print(`Seed ${seed}`);
      await print(format === 'json' ? writeMap(floor) : staggeredText(floor.cells, format === 'heights'));
    }
  },
};
