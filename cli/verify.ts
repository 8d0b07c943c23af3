import { withControlsEscaped } from '../src/shared/quote';
import { attemptAsync, Refusal } from '../src/shared/refusal';
import { unpack } from '../workers/formats/packed';
import { readHistory } from '../workers/formats/run-file';
import { type CliCommand, print, readArguments, warn } from './command';
import { filesMatching, readInputFile } from './input-file';
import { judge, type Verdict } from './verdict';

/** Gravest first: with several files, the first that applies to any of them is the exit status. */
const EXIT_STATUSES = [
  ['unreadable', 2],
  ['differs', 1],
  ['otherVersion', 3],
] as const;

export const verify: CliCommand = {
  summary: 'check that a recording’s commands still reproduce it',
  help: `hexdelve verify RECORDING...

  RECORDING  a recording or an exported run, zipped or not; * matches any text, and "-" is standard input

Runs each recording's commands again, and prints whether they reproduce it or the first turn at which they do not.
Exits 2 if a file cannot be read, or else 1 if one differs, or else 3 if one is from another version of the rules
or the generator, and so is checked but not replayed. Exits 0 if all are reproduced.`,

  async run(args: string[]): Promise<void> {
    const { files } = readArguments(args, {}, { takesFiles: true });
    if (files.length === 0) throw new Refusal('RECORDING is missing. Give the name of a recording.');
    const found = new Set<Verdict['kind'] | 'unreadable'>();
    for (const file of (await Promise.all(files.map(filesMatching))).flat()) {
      const verdict = await attemptAsync(() => readInputFile(file, verdictOn));
      found.add(verdict.ok ? verdict.value.kind : 'unreadable');
      // Set as it goes, since a closed pipe ends the process early.
      process.exitCode = EXIT_STATUSES.find(([kind]) => found.has(kind))?.[1];
      if (verdict.ok) await print(withControlsEscaped(`${file}: ${verdict.value.text}`));
      else warn(verdict.reason);
    }
  },
};

async function verdictOn(bytes: Uint8Array): Promise<Verdict> {
  return judge(readHistory(await unpack(bytes)));
}
