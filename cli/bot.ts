import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DEFAULT_HERO, HERO_NAMES } from '../src/shared/content/heroes';
import { readChoice } from '../src/shared/parse-input';
import { Refusal } from '../src/shared/refusal';
import { POLICIES, type Policy } from '../workers/bots/bot';
import { type Outcome, play } from '../workers/bots/play';
import { playAndRecord } from '../workers/bots/record';
import { report } from '../workers/bots/report';
import { pack } from '../workers/formats/packed';
import { recordingDocument } from '../workers/formats/recording';
import { fileNameOf } from '../workers/formats/run-file';
import { Run } from '../workers/game/run';
import { type CliCommand, print, readArguments, readSeedRange } from './command';

const ALL = 'all';

export const bot: CliCommand = {
  summary: 'let a bot play whole runs, and print how they end',
  help: `hexdelve bot --policy P --seeds A..B [--hero H] [--record DIR] [--summary]

  --policy P    ${POLICIES.join(', ')}, or ${ALL}
  --seeds A..B  one run for each number, both ends included
  --hero H      ${HERO_NAMES.join(', ')}, or ${ALL}; default ${DEFAULT_HERO}
  --record DIR  writes each run's recording there, as POLICY-HERO-SEED.recording.json.gz
  --summary     tables of win rates, deaths, kills and relics, in place of one JSON line a run`,

  async run(args: string[]): Promise<void> {
    const { values } = readArguments({
      args,
      options: {
        policy: { type: 'string' },
        seeds: { type: 'string' },
        hero: { type: 'string', default: DEFAULT_HERO },
        record: { type: 'string' },
        summary: { type: 'boolean', default: false },
      },
    });
    if (values.policy === undefined)
      throw new Refusal(`--policy is missing: give one of ${POLICIES.join(', ')}.`);
    if (values.seeds === undefined) throw new Refusal('--seeds is missing: give a range such as 1..100.');
    const heroes = readOneOrAll('--hero', values.hero, HERO_NAMES);

    for (const policy of readOneOrAll('--policy', values.policy, POLICIES)) {
      const outcomes: Outcome[] = [];
      for (const hero of heroes) {
        for (const seed of readSeedRange(values.seeds)) {
          const outcome = await playOne(seed, hero, policy, values.record);
          if (values.summary) outcomes.push(outcome);
          else await print(JSON.stringify({ ...outcome, policy }));
        }
        if (values.summary) console.error(`Played ${policy} as the ${hero}.`);
      }
      if (values.summary) await print(`${report(policy, outcomes).join('\n')}\n`);
    }
  },
};

async function playOne(seed: string, hero: string, policy: Policy, folder?: string): Promise<Outcome> {
  const run = Run.start({ seed, hero });
  if (folder === undefined) return play(run, policy);
  const { outcome, recording } = playAndRecord(run, policy);
  const file = join(folder, fileNameOf(`${policy} ${hero} ${seed}`, 'recording'));
  const bytes = await pack(recordingDocument(recording));
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(file, bytes);
  } catch (error) {
    throw new Refusal(`--record cannot write ${file}: ${(error as Error).message}.`);
  }
  return outcome;
}

function readOneOrAll<Choice extends string>(
  flag: string,
  text: string,
  choices: readonly Choice[],
): readonly Choice[] {
  const choice = readChoice(flag, text, [...choices, ALL]);
  return choices.filter((candidate) => choice === ALL || candidate === choice);
}
