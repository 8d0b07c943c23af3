import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_HERO, HERO_NAMES } from '../src/shared/content/heroes';
import { KIT_NAMES, KITS, readKit } from '../src/shared/content/kits';
import { MAX_DIFFICULTY } from '../src/shared/content/modifiers';
import { FAMILIES, type Family } from '../src/shared/content/relics';
import { Refusal } from '../src/shared/refusal';
import { POLICIES, type Policy } from '../workers/bots/bot';
import { type Outcome, play } from '../workers/bots/play';
import { playAndRecord } from '../workers/bots/record';
import { report } from '../workers/bots/report';
import { pack } from '../workers/formats/packed';
import { recordingDocument } from '../workers/formats/recording';
import { fileNameOf } from '../workers/formats/run-file';
import { Run, type RunSetup } from '../workers/run';
import {
  type CliCommand,
  choice,
  integer,
  print,
  readArguments,
  readSeedRange,
  SWITCH,
  TEXT,
} from './command';
import { prepareFolder, replaceFile } from './output-file';
import { answersFromThreads } from './threads';

const ALL = 'all';
const MAX_JOBS = 1024;
/** More would only fill the memory. */
const MOST_THREADS = 4 * availableParallelism();

const OPTIONS = {
  policy: choice([...POLICIES, ALL]),
  seeds: TEXT,
  hero: choice([...HERO_NAMES, ALL]),
  kit: TEXT,
  difficulty: integer(0, MAX_DIFFICULTY),
  without: choice(['height']),
  family: choice(FAMILIES),
  record: TEXT,
  jobs: integer(1, MAX_JOBS),
  summary: SWITCH,
};

interface BotRun extends RunSetup {
  readonly policy: Policy;
  readonly family: Family | undefined;
  readonly isRecorded: boolean;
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
    const { values } = readArguments(args, OPTIONS);
    const { hero, difficulty, family, record, jobs = availableParallelism() } = values;
    if (!values.policy) throw new Refusal(`--policy is missing: give one of ${POLICIES.join(', ')}.`);
    if (values.seeds === undefined) throw new Refusal('--seeds is missing: give a range such as 1..100.');
    const kit = values.kit === undefined ? undefined : readKit('--kit', values.kit, { hero });
    const heroes = hero === ALL ? HERO_NAMES : [hero ?? (kit ? KITS[kit].hero : DEFAULT_HERO)];
    const policies = values.policy === ALL ? POLICIES : [values.policy];
    const seeds = readSeedRange(values.seeds);
    if (record !== undefined) prepareFolder('--record', record);

    const terms = {
      kit,
      difficulty,
      family,
      isFlat: values.without === 'height',
      isRecorded: record !== undefined,
    };
    function* runs(): Generator<BotRun> {
      for (const policy of policies)
        for (const hero of heroes) for (const seed of seeds) yield { ...terms, seed, hero, policy };
    }
    const runsOfPolicy = heroes.length * seeds.size;
    const threads = Math.min(jobs, policies.length * runsOfPolicy, MOST_THREADS);
    const results =
      script && threads > 1 ? answersFromThreads<Played>(script, threads, runs()) : playEach(runs());
    const outcomes: Outcome[] = [];
    for await (const { policy, outcome, recording } of results) {
      const name = fileNameOf(`${policy} ${kit ?? outcome.hero} ${outcome.seed}`, 'recording');
      if (record && recording) replaceFile('--record', join(record, name), recording);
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

async function* playEach(runs: Iterable<BotRun>): AsyncGenerator<Played> {
  for (const run of runs) yield playBotRun(run);
}

export async function playBotRun({ policy, family, isRecorded, ...setup }: BotRun): Promise<Played> {
  const run = Run.start(setup);
  if (!isRecorded) return { policy, outcome: play(run, policy, undefined, family) };
  const { outcome, recording } = playAndRecord(run, policy, family);
  return { policy, outcome, recording: await pack(recordingDocument(recording)) };
}
