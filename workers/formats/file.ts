import * as v from 'valibot';
import { validated } from '../../src/shared/protocol/schemas';
import { quote } from '../../src/shared/quote';
import { Refusal } from '../../src/shared/refusal';

export type Document = Record<string, unknown>;

export function isObject(input: unknown): input is Document {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

export const OBJECT = v.custom<Document>(isObject, 'must be an object');

/** A stored format. `migrations[0]` turns version 1 into version 2, and so on, so their count sets the version. */
export interface Format {
  readonly name: string;
  readonly migrations: readonly ((document: Document) => Document)[];
}

export function versionOf(format: Format): number {
  return format.migrations.length + 1;
}

const VERSION = 'must be a whole number, from 1';
const HEADER = v.object({ version: v.pipe(v.number(VERSION), v.integer(VERSION), v.minValue(1, VERSION)) });

export function isOfFormat(format: Format, document: Document): boolean {
  return typeof document.format === 'string' && document.format.trim().toLowerCase() === format.name;
}

/** Checks a document's `format` and `version`, and returns the version. */
export function checkHeader(format: Format, document: Document): number {
  if (!isOfFormat(format, document)) {
    const found = typeof document.format === 'string' ? `is ${quote(document.format)}` : 'is missing';
    throw new Refusal(`This is not a ${format.name} file: its "format" ${found}.`);
  }
  const { version } = validated(HEADER, document);
  if (version > versionOf(format)) {
    throw new Refusal(
      `The file is from a newer version of Hexdelve: its "version" is ${version}, and this one reads up to ${versionOf(format)}.`,
    );
  }
  return version;
}

/** Brings a document up to the current version. */
export function upgraded(format: Format, document: Document): Document {
  const version = checkHeader(format, document);
  const current = format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), document);
  // With its old version left in place, a document that was read again would be migrated twice.
  return { ...current, version: versionOf(format) };
}

/** These fields, after a header with the format's name and current version. */
export function stamped<Fields extends object>(format: Format, fields: Fields): Fields & Document {
  return { format: format.name, version: versionOf(format), ...fields };
}

/** Brings a plain record from the browser's storage up to the current version. One with no header is of version 1. */
export function upgradedRecord(format: Format, record: object): Document {
  return upgraded(format, { format: format.name, version: 1, ...record });
}
