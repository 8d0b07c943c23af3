import { isDeepStrictEqual } from 'node:util';
import { GENERATOR_VERSION } from '../src/shared/generator';
import type { Step } from '../src/shared/recording';
import { attempt, Refusal } from '../src/shared/refusal';
import type { Document } from '../workers/formats/file';
import { unpack } from '../workers/formats/packed';
import type { Recording } from '../workers/formats/recording';
import { recordingIn } from '../workers/formats/run-file';
import { RULES_VERSION, Run } from '../workers/game/run';
import { takeStep, wholeStep } from '../workers/recording/recorder';
import { type CliCommand, print, readArguments } from './command';
import { readInputFile } from './input-file';

export const verify: CliCommand = {
  summary: 'check that a recording’s commands still reproduce it',
  help: `hexdelve verify RECORDING...

  RECORDING  a recording or an exported run, zipped or not; "-" is standard input

Runs each recording's commands again, and prints whether they reproduce it or the first turn at which they do not.
Exits 0 if all do, 1 if any does not, and 2 if a file cannot be read.`,

  async run(args: string[]): Promise<void> {
    const { positionals: files } = readArguments({ args, allowPositionals: true });
    if (files.length === 0) throw new Refusal('RECORDING is missing. Give the name of a recording.');
    for (const file of files) {
      const recording = await readInputFile(file, async (bytes) => recordingIn(await unpack(bytes)));
      const { isReproduced, verdict } = replay(recording);
      if (!isReproduced) process.exitCode = 1;
      await print([`${file}: ${verdict}`, ...versionNotes(recording)].join(' '));
    }
  },
};

interface Outcome {
  readonly isReproduced: boolean;
  readonly verdict: string;
}

function replay(recording: Recording): Outcome {
  const differs = (turn: number, how: string): Outcome => ({
    isReproduced: false,
    verdict: `differs at turn ${turn}${how}`,
  });
  const started = attempt(() => Run.start(recording));
  if (!started.ok) return differs(1, `: the run cannot be started. ${started.reason}`);

  const run = started.value;
  for (const [place, step] of recording.steps.entries()) {
    const { turn, depth } = run.career;
    const difference = differenceIn(run, step, place === 0);
    if (difference) return differs(turn, ` (floor ${depth}, step ${place}): ${difference}`);
  }
  const commands = recording.steps.filter(({ command }) => command).length;
  return {
    isReproduced: true,
    verdict: `reproduced: ${commands} commands, ${run.career.turn} turns, hash ${run.hash()}.`,
  };
}

/** Takes the step, and says how it differs from the one recorded, or null. */
function differenceIn(run: Run, recorded: Step, isFirst: boolean): string | null {
  const { command } = recorded;
  const taken = command
    ? takeStep(run, command)
    : ({ ok: true, value: wholeStep(run, isFirst ? run.openingCues : []) } as const);
  const what = command ? JSON.stringify(command) : 'the start';
  if (!taken.ok) return `${what} is refused. ${taken.reason}`;
  if (taken.value.hash !== recorded.hash)
    return `after ${what} the state's hash is ${taken.value.hash}, not the one recorded.`;
  // Through JSON, as the recorded one has been.
  const { patch, cues } = JSON.parse(JSON.stringify(taken.value));
  const [shown, expected] = [{ ...patch, cues }, { ...recorded.patch, cues: recorded.cues } as Document];
  const part = Object.keys({ ...shown, ...expected }).find(
    (name) => !isDeepStrictEqual(shown[name], expected[name]),
  );
  return part ? `after ${what} the state is the same, but not what the player sees: its "${part}".` : null;
}

function versionNotes({ rules, generator }: Recording): string[] {
  const versions = [
    ['rules', rules, RULES_VERSION],
    ['generator', generator, GENERATOR_VERSION],
  ] as const;
  return versions
    .filter(([, then, now]) => then !== now)
    .map(
      ([name, then, now]) =>
        `It was recorded with version ${then} of the ${name}, and this is version ${now}.`,
    );
}
