import { statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import * as v from 'valibot';
import { DEFAULT_HERO, HERO_NAMES } from '../src/shared/content/heroes';
import { KIT_NAMES, readKit } from '../src/shared/content/kits';
import { MAX_DIFFICULTY } from '../src/shared/content/modifiers';
import { validated } from '../src/shared/protocol/schemas';
import { accepted, attempt, Refusal, unwrapped } from '../src/shared/refusal';
import { isObject } from '../workers/formats/file';
import { readMap } from '../workers/formats/map-reader';
import { unpack } from '../workers/formats/packed';
import type { Recording } from '../workers/formats/recording';
import { readRun, recordingIn } from '../workers/formats/run-file';
import { originOf, takeStep, wholeStep } from '../workers/recording/recorder';
import { Run } from '../workers/run';
import { type CliCommand, choice, integer, print, readArguments, TEXT, type Values } from './command';
import { readInputFile } from './input-file';
import { linesOf, MAX_LINE_LENGTH } from './input-lines';
import { SavedRun } from './saved-run';

/** The seed of a run on a map, which decides what its caches and shrines hold. */
const MAP_SEED = 'map';

const OPTIONS = {
  seed: TEXT,
  map: TEXT,
  run: TEXT,
  hero: choice(HERO_NAMES),
  kit: TEXT,
  difficulty: integer(0, MAX_DIFFICULTY),
  save: TEXT,
};

const QUESTION = v.variant(
  'ask',
  [
    v.object({ ask: v.literal('options') }),
    v.object({ ask: v.picklist(['preview', 'forecast']), command: v.unknown() }),
    v.object({
      ask: v.literal('examine'),
      cell: v.pipe(v.number('must be a cell number'), v.integer('must be a cell number')),
    }),
  ],
  'must be "options", "preview", "forecast" or "examine"',
);

/** A run, and its recording so far. */
interface Game {
  readonly run: Run;
  readonly recording: Recording;
}

export const play: CliCommand = {
  summary: 'play a run through standard input and output, a JSON line at a time',
  help: `hexdelve play (--seed S | --map FILE | --run FILE) [--hero H] [--kit K]
              [--difficulty N] [--save FILE]

  --seed S     starts a new run on this seed
  --map FILE   plays a map file as a run of one floor
  --run FILE   continues an exported run
  --hero H     ${HERO_NAMES.join(', ')}; default ${DEFAULT_HERO}, or the map's or the daily's own
  --kit K      with --seed, a hero with a starting relic and a drawback:
               ${KIT_NAMES.join(', ')}
  --difficulty N
               0 to ${MAX_DIFFICULTY}; default 0
  --save FILE  writes the run there when play ends, however it ends

Prints a line for the start, and then one for each line read: {"ok": true, "value": …} or {"ok": false, "reason": "…"}.

  {"type": "move", "to": 812}          a command; gives {"patch", "cues"}
  {"ask": "options"}                   every legal command except plain moves
  {"ask": "preview", "command": {…}}   what a command would do
  {"ask": "forecast", "command": {…}}  where the enemies would then move and mark
  {"ask": "examine", "cell": 812}      what is known of a cell`,

  async run(args: string[]): Promise<void> {
    const { values } = readArguments(args, OPTIONS);
    const { run, recording } = await openGame(values);
    if (values.save === undefined) return converse(run);
    const saved = new SavedRun(values.save, run, recording);
    if (values.map !== undefined && isSameFile(values.map, values.save))
      throw new Refusal('--save would replace the map that --map reads. Give it another name.');
    await saved.saveAfter(() => converse(run, saved));
  },
};

async function converse(run: Run, saved?: SavedRun): Promise<void> {
  await print(JSON.stringify(accepted({ patch: run.wholeView(), cues: run.openingCues })));
  for await (const line of linesOf(process.stdin)) {
    await print(JSON.stringify(attempt(() => answer(run, line, saved))));
    saved?.checkRoom();
    // A signal is heard only when the event loop turns.
    await setImmediate();
  }
}

function isSameFile(...names: [string, string]): boolean {
  const [one, other] = names.map((name) => statSync(name, { bigint: true, throwIfNoEntry: false }));
  return one?.ino === other?.ino && one?.dev === other?.dev;
}

async function openGame(values: Values<typeof OPTIONS>): Promise<Game> {
  const { seed, map, run: runFile, hero: kind, difficulty } = values;
  if ([seed, map, runFile].filter((source) => source !== undefined).length !== 1)
    throw new Refusal('Give exactly one of --seed, --map and --run.');
  if (map === '-' || runFile === '-')
    throw new Refusal('Standard input is for commands, so give the name of a file.');
  if (runFile !== undefined) {
    const fixed = (['hero', 'kit', 'difficulty'] as const).find((name) => values[name] !== undefined);
    if (fixed) throw new Refusal(`--${fixed} cannot be used with --run, because the run has its own.`);
    return readInputFile(runFile, resume);
  }
  const kit = values.kit === undefined ? undefined : readKit('--kit', values.kit, { hero: kind });
  const read = map === undefined ? undefined : await readInputFile(map, readMap);
  const level = read && kind ? { ...read, hero: { ...read.hero, kind } } : read;
  const run = Run.start({ seed: seed ?? MAP_SEED, hero: kind, kit, difficulty, level });
  return { run, recording: { ...originOf(run, level), steps: [wholeStep(run, run.openingCues)] } };
}

/** Throws a Refusal for a line that cannot be answered. */
function answer(run: Run, line: string | null, saved?: SavedRun): unknown {
  const input = parseLine(line);
  if ('ask' in input) {
    const question = validated(QUESTION, input);
    if ('command' in question) return unwrapped<unknown>(run[question.ask](question.command));
    return question.ask === 'options' ? run.queries.options() : run.examine(question.cell);
  }
  const step = unwrapped(takeStep(run, input));
  saved?.add(step);
  return { patch: step.patch, cues: step.cues };
}

function parseLine(line: string | null): object {
  if (line === null) throw new Refusal(`The line is longer than the limit of ${MAX_LINE_LENGTH} characters.`);
  let parsed: unknown;
  try {
    parsed = JSON.parse(line);
  } catch (error) {
    throw new Refusal(`The line is not JSON: ${(error as Error).message}.`);
  }
  if (isObject(parsed)) return parsed;
  throw new Refusal('The line must be an object, such as {"type": "wait"} or {"ask": "options"}.');
}

async function resume(bytes: Uint8Array): Promise<Game> {
  const document = await unpack(bytes);
  const run = readRun(document);
  const { steps, ...origin } = recordingIn(document);
  // Under other rules the same state may be shown otherwise, and later patches are changes to that view.
  const isInStep = steps.at(-1)?.hash === run.hash();
  return { run, recording: { ...origin, steps: isInStep ? steps : [...steps, wholeStep(run, [])] } };
}
