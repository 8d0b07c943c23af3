import { parseArgs } from 'node:util';
import { readChoice, readInteger } from '../src/shared/parse-input';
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

/** Turns what follows a flag into its value, or throws a Refusal. */
type Reader<Value> = (flag: string, text: string) => Value;

export const TEXT: Reader<string> = (_, text) => text;
/** An option that takes no value. */
export const SWITCH: Reader<boolean> = () => true;

export function integer(least: number, greatest: number): Reader<number> {
  return (flag, text) => readInteger(flag, text, least, greatest);
}

export function choice<const Choice extends string>(choices: readonly Choice[]): Reader<Choice> {
  return (flag, text) => readChoice(flag, text, choices);
}

export type Values<Options extends Record<string, Reader<unknown>>> = {
  [Name in keyof Options]?: ReturnType<Options[Name]>;
};

/** The options that are given, each read by its reader, and the names of any files. */
export function readArguments<Options extends Record<string, Reader<unknown>>>(
  args: string[],
  options: Options,
  { takesFiles = false } = {},
): { values: Values<Options>; files: string[] } {
  if (args.indexOf('-') !== args.lastIndexOf('-'))
    throw new Refusal('Standard input (-) can be read only once.');
  const valued = Object.keys(options).filter((name) => options[name] !== SWITCH);
  const types = Object.fromEntries(valued.map((name) => [name, { type: 'string' as const }]));
  // Its strict mode would take the value in `--seed -5` for another option.
  const { tokens, positionals } = parseArgs({ args, options: types, strict: false, tokens: true });
  const values: Record<string, unknown> = {};
  for (const { name, rawName: flag, value, inlineValue } of tokens.filter(
    (token) => token.kind === 'option',
  )) {
    if (!Object.hasOwn(options, name))
      throw new Refusal(`Unknown option '${flag}'. Add --help to list the options.`);
    if (name in values) throw new Refusal(`${flag} is given more than once.`);
    const hasValue = value !== undefined && (inlineValue || !value.startsWith('--'));
    if (hasValue !== valued.includes(name))
      throw new Refusal(`${flag} ${hasValue ? 'takes no' : 'needs a'} value.`);
    values[name] = options[name](flag, value ?? '');
  }
  if (!takesFiles && positionals.length > 0)
    throw new Refusal(`Unexpected argument ${quote(positionals[0])}.`);
  return { values: values as Values<Options>, files: positionals };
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
