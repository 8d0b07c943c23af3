import { type ParseArgsConfig, parseArgs } from 'node:util';
import { quote, withControlsEscaped } from '../src/shared/quote';
import { Refusal } from '../src/shared/refusal';

export interface CliCommand {
  /** One line for the list of commands. */
  readonly summary: string;
  /** The full text of `hexdelve NAME --help`. */
  readonly help: string;
  /** Throws a Refusal for bad input. May set `process.exitCode`. Threads start from `script`, the built command. */
  run(args: string[], script?: URL): void | Promise<void>;
}

/** `parseArgs`, with its complaints turned into refusals. A repeated option is refused too. */
export function readArguments<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  const args = withDashedValuesJoined(config);
  const names = args.filter((arg) => /^--./.test(arg)).map((arg) => arg.split('=')[0]);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw new Refusal(`${repeated} is given more than once.`);
  if (args.indexOf('-') !== args.lastIndexOf('-'))
    throw new Refusal('Standard input (-) can be read only once.');
  try {
    return parseArgs<Config>({ ...config, args });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'ERR_PARSE_ARGS_UNKNOWN_OPTION') throw new Refusal(message.replaceAll('\n', ' '));
    // The rest of its message is advice on file names that start with a dash.
    throw new Refusal(`${message.split('. ')[0]}. Add --help to list the options.`);
  }
}

/** `--seed -5` as `--seed=-5`, since `parseArgs` would take the value for another option. */
function withDashedValuesJoined({ args = [], options = {} }: ParseArgsConfig): string[] {
  const joined: string[] = [];
  for (const arg of args) {
    const last = joined.at(-1) ?? '';
    const awaitsValue = last.startsWith('--') && options[last.slice(2)]?.type === 'string';
    joined.push(awaitsValue && /^-[^-]/.test(arg) ? `${joined.pop()}=${arg}` : arg);
  }
  return joined;
}

/** The seeds of `A..B`, both ends included. */
export function readSeedRange(text: string): Iterable<string> & { readonly size: number } {
  const ends = /^\s*(\d{1,15})\s*(?:\.\.\s*(\d{1,15})\s*)?$/.exec(text);
  const [first, last] = [Number(ends?.[1]), Number(ends?.[2] ?? ends?.[1])];
  if (!(first <= last))
    throw new Refusal(`--seeds must be a rising range such as 1..100, not ${quote(text)}.`);
  return {
    size: last - first + 1,
    *[Symbol.iterator](): Generator<string> {
      for (let seed = first; seed <= last; seed++) yield String(seed);
    },
  };
}

/** The seeds of `--seed` or `--seeds`. */
export function readSeeds(seed: string | undefined, range: string | undefined): Iterable<string> {
  if (seed !== undefined && range !== undefined) throw new Refusal('Give --seed or --seeds, not both.');
  if (seed !== undefined) return [seed];
  if (range !== undefined) return readSeedRange(range);
  throw new Refusal('--seed is missing. Give --seed S, or --seeds A..B.');
}

/** Writes one line of results. Await it, so that a long job waits for a slow pipe and stops at a closed one. */
export function print(line: string): Promise<void> {
  const text = line.split('\n').map(withControlsEscaped).join('\n');
  return new Promise((resolve) => process.stdout.write(`${text}\n`, () => resolve()));
}

/** Writes one line to standard error. */
export function warn(message: string): void {
  console.error(`hexdelve: ${withControlsEscaped(message)}`);
}

/** Reports bad input. */
export function fail(cause: string): void {
  warn(cause);
  process.exitCode = 2;
}
