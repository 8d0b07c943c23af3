import { createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { attemptAsync, Refusal, unwrapped } from '../src/shared/refusal';
import { MAX_FILE_BYTES } from '../workers/formats/bytes';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Hands a file's bytes to a reader, and puts the file's name on any refusal. "-" is standard input. */
export async function readInputFile<Value>(
  name: string,
  read: (bytes: Uint8Array) => Value | Promise<Value>,
): Promise<Value> {
  // A pipe's size is unknown, so this reads up to one byte past the limit, which the reader then refuses.
  const stream = createReadStream(name, {
    fd: name === '-' ? 0 : undefined,
    end: MAX_FILE_BYTES,
    highWaterMark: 2 ** 20,
  });
  const bytes = await buffer(stream).catch((error: NodeJS.ErrnoException) => {
    throw new Refusal(`Cannot read ${name}: ${CAUSES[error.code ?? ''] ?? error.message}.`);
  });
  const result = await attemptAsync(async () => read(bytes));
  return unwrapped(result, `${name === '-' ? 'standard input' : name}: `);
}

/**
 * The files that match a `*` in the last part of a name, since Windows shells leave that to the program.
 * A name that matches nothing is returned as it is, to be refused when it is read.
 */
export async function filesMatching(name: string): Promise<string[]> {
  const literals = basename(name).split('*');
  if (literals.length === 1) return [name];
  const [first, ...others] = literals.map((text) => text.replace(/\W/g, '\\$&'));
  // Each middle part keeps its earliest place, or many stars would take exponential time.
  const middle = others.slice(0, -1).map((text, index) => `(?=(.*?${text}))\\${index + 1}`);
  const pattern = new RegExp(`^${first}${middle.join('')}.*${others.at(-1)}$`);
  const entries = await readdir(dirname(name)).catch(() => []);
  const matches = entries.filter((entry) => pattern.test(entry)).sort();
  return matches.length > 0 ? matches.map((entry) => join(dirname(name), entry)) : [name];
}
