import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_HERO, HERO_NAMES } from '../src/shared/content/heroes';
import { KIT_NAMES, KITS, readKit } from '../src/shared/content/kits';
import { MAX_DIFFICULTY } from '../src/shared/content/modifiers';
import { FAMILIES, type Family } from '../src/shared/content/relics';
import { readChoice, readInteger } from '../src/shared/parse-input';
import { Refusal } from '../src/shared/refusal';
import { POLICIES, type Policy } from '../workers/bots/bot';
import { type Outcome, play } from '../workers/bots/play';
import { playAndRecord } from '../workers/bots/record';
import { report } from '../workers/bots/report';
import { pack } from '../workers/formats/packed';
import { recordingDocument } from '../workers/formats/recording';
import { fileNameOf } from '../workers/formats/run-file';
import { Run } from '../workers/run';
import { type CliCommand, print, readArguments, readSeedRange } from './command';
import { checkWritable, replaceFile, writing } from './output-file';
import { answersFromThreads } from './threads';

const ALL = 'all';
const MAX_JOBS = 1024;
/** More would only fill the memory. */
const MOST_THREADS = 4 * availableParallelism();

/** What all the runs of a batch share. */
interface Terms {
  readonly kit: string | undefined;
  readonly difficulty: number;
  readonly isFlat: boolean;
  readonly family: Family | undefined;
  readonly isRecorded: boolean;
}

interface BotRun extends Terms {
  readonly seed: string;
  readonly hero: string;
  readonly policy: Policy;
}

interface Played {
  readonly policy: Policy;
  readonly outcome: Outcome;
  /** As a file holds it. */
  readonly recording?: Uint8Array;
}

export const bot: CliCommand = {
  summary: 'let a bot play whole runs, and print how they end',
  help: `hexdelve bot --policy P --seeds A..B [--hero H] [--kit K] [--difficulty N]
             [--without height] [--family F] [--record DIR] [--summary] [--jobs N]

  --policy P        ${POLICIES.join(', ')}, or ${ALL}
  --seeds A..B      one run for each number, both ends included
  --hero H          ${HERO_NAMES.join(', ')}, or ${ALL}; default ${DEFAULT_HERO}
  --kit K           a hero with a starting relic and a drawback:
                    ${KIT_NAMES.join(', ')}
  --difficulty N    0 to ${MAX_DIFFICULTY}; default 0
  --without height  flattens every floor
  --family F        buys only relics of one family: ${FAMILIES.join(', ')}
  --record DIR      writes each run's recording there, as POLICY-HERO-SEED.recording.json.gz;
                    a kit's name stands in place of its hero's
  --summary         tables of pace, win rates, deaths, kills and relics, in place of one JSON line a run
  --jobs N          runs played at once, which does not change the output; default one for each core`,

  async run(args: string[], script?: URL): Promise<void> {
    const { values } = readArguments({
      args,
      options: {
        policy: { type: 'string' },
        seeds: { type: 'string' },
        hero: { type: 'string' },
        kit: { type: 'string' },
        difficulty: { type: 'string', default: '0' },
        without: { type: 'string' },
        family: { type: 'string' },
        record: { type: 'string' },
        jobs: { type: 'string', default: `${availableParallelism()}` },
        summary: { type: 'boolean', default: false },
      },
    });
    if (values.policy === undefined)
      throw new Refusal(`--policy is missing: give one of ${POLICIES.join(', ')}.`);
    if (values.seeds === undefined) throw new Refusal('--seeds is missing: give a range such as 1..100.');
    const hero =
      values.hero === undefined ? undefined : readChoice('--hero', values.hero, [...HERO_NAMES, ALL]);
    const kit = values.kit === undefined ? undefined : readKit('--kit', values.kit, { hero });
    const heroes = hero === ALL ? HERO_NAMES : [hero ?? (kit ? KITS[kit].hero : DEFAULT_HERO)];
    const chosen = readChoice('--policy', values.policy, [...POLICIES, ALL]);
    const policies = chosen === ALL ? POLICIES : [chosen];
    const seeds = readSeedRange(values.seeds);
    const runsOfPolicy = heroes.length * seeds.size;
    const jobs = Math.min(
      readInteger('--jobs', values.jobs, 1, MAX_JOBS),
      policies.length * runsOfPolicy,
      MOST_THREADS,
    );

    const runs = runsOf(policies, heroes, seeds, {
      kit,
      difficulty: readInteger('--difficulty', values.difficulty, 0, MAX_DIFFICULTY),
      isFlat:
        values.without !== undefined && readChoice('--without', values.without, ['height']) === 'height',
      family: values.family === undefined ? undefined : readChoice('--family', values.family, FAMILIES),
      isRecorded: values.record !== undefined,
    });
    if (values.record !== undefined) prepareFolder(values.record);
    const results = script && jobs > 1 ? answersFromThreads<Played>(script, jobs, runs) : playEach(runs);
    const outcomes: Outcome[] = [];
    for await (const played of results) {
      const { policy, outcome } = played;
      if (values.record !== undefined) saveRecording(values.record, played);
      if (!values.summary) {
        await print(JSON.stringify({ ...outcome, policy }));
        continue;
      }
      outcomes.push(outcome);
      if (outcomes.length % seeds.size === 0) console.error(`Played ${policy} as the ${outcome.hero}.`);
      if (outcomes.length === runsOfPolicy) await print(`${report(policy, outcomes.splice(0)).join('\n')}\n`);
    }
  },
};

function* runsOf(
  policies: readonly Policy[],
  heroes: readonly string[],
  seeds: Iterable<string>,
  terms: Terms,
): Generator<BotRun> {
  for (const policy of policies)
    for (const hero of heroes) for (const seed of seeds) yield { ...terms, seed, hero, policy };
}

async function* playEach(runs: Iterable<BotRun>): AsyncGenerator<Played> {
  for (const run of runs) yield playBotRun(run);
}

export async function playBotRun({ policy, family, isRecorded, ...setup }: BotRun): Promise<Played> {
  const run = Run.start(setup);
  if (!isRecorded) return { policy, outcome: play(run, policy, undefined, family) };
  const { outcome, recording } = playAndRecord(run, policy, family);
  return { policy, outcome, recording: await pack(recordingDocument(recording)) };
}

function prepareFolder(folder: string): void {
  writing('--record', folder, () => {
    mkdirSync(folder, { recursive: true });
    checkWritable(join(folder, fileNameOf('trial', 'recording')));
  });
}

function saveRecording(folder: string, { policy, outcome, recording }: Played): void {
  if (!recording) return;
  const file = join(
    folder,
    fileNameOf(`${policy} ${outcome.kit ?? outcome.hero} ${outcome.seed}`, 'recording'),
  );
  writing('--record', file, () => replaceFile(file, recording));
}
