import { type ParseArgsConfig, parseArgs } from 'node:util';
import { Refusal } from '../src/shared/refusal';

export interface CliCommand {
  /** One line for the list of commands. */
  readonly summary: string;
  /** The full text of `hexdelve NAME --help`. */
  readonly help: string;
  /** Throws a Refusal for bad input. May set `process.exitCode`. */
  run(args: string[]): void | Promise<void>;
}

/** `parseArgs`, with its complaints turned into refusals. */
export function readArguments<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs<Config>({ ...config, args: withDashedValuesJoined(config) });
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
export function* readSeedRange(text: string): Generator<string> {
  const ends = /^\s*(\d{1,15})\s*(?:\.\.\s*(\d{1,15})\s*)?$/.exec(text);
  const [first, last] = [Number(ends?.[1]), Number(ends?.[2] ?? ends?.[1])];
  if (!(first <= last)) throw new Refusal(`--seeds must be a rising range such as 1..100, not "${text}".`);
  for (let seed = first; seed <= last; seed++) yield String(seed);
}

/** Writes one line of results. Awaiting it lets a slow or closed pipe hold back or end a long job. */
export function print(line: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(`${line}\n`, () => resolve()));
}
