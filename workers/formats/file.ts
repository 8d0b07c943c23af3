import * as v from 'valibot';
import { validated } from '../../src/shared/protocol/schemas';
import { Refusal } from '../../src/shared/refusal';

const QUOTE_LENGTH = 40;
/** How many characters V8's message quotes before a syntax error in JSON. */
const EXCERPT_LEAD = 10;

/** Quotes a user's text in a message, shortened and on one line. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const offset = offsetOfFault(text, message);
    const end = text.trimEnd().length;
    if (offset >= end)
      throw new Refusal(`The file is cut short: its JSON breaks off at ${placeIn(text, end)}.`);
    const cause = message.replace(/( in JSON)? at position.*|, (\.\.\.)?".*/s, '').replace(/\s+/g, ' ');
    throw new Refusal(
      `The file is not valid JSON: ${cause}${offset >= 0 ? ` at ${placeIn(text, offset)}` : ''}.`,
    );
  }
}

/** Where JSON.parse failed, from the offset or the excerpt in V8's message. -1 for a message with neither. */
function offsetOfFault(text: string, message: string): number {
  const excerpt = /, \.\.\."(.*)"(\.\.\.)? is not valid/s.exec(message)?.[1];
  if (excerpt) return text.indexOf(excerpt) + EXCERPT_LEAD;
  if (/end of (JSON|data)/.test(message)) return text.length;
  return Number(/at position (\d+)/.exec(message)?.[1] ?? -1);
}

function placeIn(text: string, offset: number): string {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end !== -1 && end < offset; end = text.indexOf('\n', lineStart)) {
    line++;
    lineStart = end + 1;
  }
  return `line ${line}, column ${offset - lineStart + 1}`;
}

export type Document = Record<string, unknown>;

export function isObject(input: unknown): input is Document {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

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

/** Checks a document's `format` and `version`, and brings it up to the current version. */
export function upgraded(format: Format, document: Document): Document {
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
  const current = format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), document);
  // With its old version left in place, a document that was read again would be migrated twice.
  return { ...current, version: versionOf(format) };
}
