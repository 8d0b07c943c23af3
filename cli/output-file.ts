import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { Refusal } from '../src/shared/refusal';

// These are synchronous, so that they can finish as the process exits.

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such folder',
  ENOTDIR: 'a part of its path is not a folder',
  EEXIST: 'a part of its path is not a folder',
  EACCES: 'permission is denied',
};

/** Runs `work`, and turns its failure into a refusal that names the option and the file. */
export function writing(flag: string, name: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Refusal(`${flag} cannot write ${name}: ${CAUSES[code] ?? message.replace(/\.$/, '')}.`);
  }
}

/** Writes beside the file and then renames, so that a write that fails leaves the old file whole. */
export function replaceFile(name: string, bytes: Uint8Array): void {
  const target = targetOf(name);
  if (target) withDraft(target, bytes, (draft) => fs.renameSync(draft, target.path));
  else fs.writeFileSync(name, bytes);
}

/** Throws if `replaceFile` would, as far as that can be known beforehand. */
export function checkWritable(name: string): void {
  const target = targetOf(name);
  if (target) withDraft(target, new Uint8Array(), () => {});
}

interface Target {
  readonly path: string;
  readonly mode?: number;
}

/** The file that a name leads to. Null for a device, a pipe or a link to nothing, which a rename would remove. */
function targetOf(name: string): Target | null {
  if (name === '' || name.endsWith('/') || name.endsWith(sep)) throw new Error('it names no file');
  const old = fs.statSync(name, { throwIfNoEntry: false });
  if (!old) return fs.lstatSync(name, { throwIfNoEntry: false }) ? null : { path: name };
  if (old.isDirectory()) throw new Error('it is a folder');
  fs.accessSync(name, fs.constants.W_OK);
  return old.isFile() ? { path: fs.realpathSync(name), mode: old.mode } : null;
}

function withDraft({ path, mode }: Target, bytes: Uint8Array, use: (draft: string) => void): void {
  const draft = join(dirname(path), `.hexdelve-${randomUUID()}`);
  try {
    fs.writeFileSync(draft, bytes, { mode, flush: true });
    // A new file's mode is cut down by the umask.
    if (mode !== undefined) fs.chmodSync(draft, mode);
    use(draft);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
