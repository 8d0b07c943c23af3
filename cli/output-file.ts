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

/** Writes beside the file and then renames, so that a write that fails leaves the old file whole. */
export function replaceFile(flag: string, name: string, bytes: Uint8Array): void {
  writing(flag, name, () => {
    const target = targetOf(name);
    if (!target) return fs.writeFileSync(name, bytes);
    const draft = join(dirname(target.path), `.hexdelve-${randomUUID()}`);
    try {
      fs.writeFileSync(draft, bytes, { mode: target.mode, flush: true });
      // A new file's mode is cut down by the umask.
      if (target.mode !== undefined) fs.chmodSync(draft, target.mode);
      fs.renameSync(draft, target.path);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  });
}

/** Refuses if `replaceFile` would, as far as that can be known beforehand. */
export function checkWritable(flag: string, name: string): void {
  writing(flag, name, () => {
    const target = targetOf(name);
    if (target) fs.accessSync(dirname(target.path), fs.constants.W_OK);
  });
}

export function prepareFolder(flag: string, name: string): void {
  writing(flag, name, () => {
    fs.mkdirSync(name, { recursive: true });
    fs.accessSync(name, fs.constants.W_OK);
  });
}

/** Runs `work`, and turns its failure into a refusal that names the option and the file. */
function writing(flag: string, name: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Refusal(`${flag} cannot write ${name}: ${CAUSES[code] ?? message.replace(/\.$/, '')}.`);
  }
}

/** The file that a name leads to. Null for a device, a pipe or a link to nothing, which a rename would remove. */
function targetOf(name: string): { path: string; mode?: number } | null {
  if (name === '' || name.endsWith('/') || name.endsWith(sep)) throw new Error('it names no file');
  const old = fs.statSync(name, { throwIfNoEntry: false });
  if (!old) return fs.lstatSync(name, { throwIfNoEntry: false }) ? null : { path: name };
  if (old.isDirectory()) throw new Error('it is a folder');
  fs.accessSync(name, fs.constants.W_OK);
  return old.isFile() ? { path: fs.realpathSync(name), mode: old.mode } : null;
}
