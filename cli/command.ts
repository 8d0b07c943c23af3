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
    return parseArgs(config);
  } catch (error) {
    throw new Refusal((error as Error).message.replaceAll('\n', ' '));
  }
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
