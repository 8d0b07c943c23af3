import { MAX_CELLS } from '../../src/shared/protocol/schemas';
import { Refusal } from '../../src/shared/refusal';
import { checkFileSize, TooLarge } from './bytes';

/** How many characters V8's message quotes before a syntax error in JSON. */
const EXCERPT_LEAD = 10;

const MAX_NESTING = 100;
const MAX_FIELDS = 1000;
const MAX_CONTAINERS = 12_000_000;

/** A document as a file's bytes. Refuses one that is too large to be read back. */
export function jsonOf(document: object): Uint8Array<ArrayBuffer> {
  const text = JSON.stringify(document);
  const bytes = new TextEncoder().encode(text);
  checkFileSize(bytes.length);
  checkStructure(text);
  return bytes;
}

export function parseJson(text: string): unknown {
  checkStructure(text);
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

/** Two bytes of JSON can make an object, so the limit on a file's size does not bound the memory that parsing takes. */
function checkStructure(text: string): void {
  const refuse = (excess: string): never => {
    throw new TooLarge(`over a limit: it has ${excess}`);
  };
  const open: { isList: boolean; entries: number }[] = [];
  let containers = 0;
  for (let place = 0; place < text.length; place++) {
    const character = text[place];
    if (character === '"') {
      for (place++; place < text.length && text[place] !== '"'; place++) if (text[place] === '\\') place++;
    } else if (character === '[' || character === '{') {
      if (open.push({ isList: character === '[', entries: 1 }) > MAX_NESTING)
        refuse(`values nested more than ${MAX_NESTING} deep`);
      if (++containers > MAX_CONTAINERS) refuse(`more than ${MAX_CONTAINERS} lists and objects`);
    } else if (character === ']' || character === '}') open.pop();
    else if (character === ',' && open.length > 0) {
      const inner = open[open.length - 1];
      if (++inner.entries > (inner.isList ? MAX_CELLS : MAX_FIELDS))
        refuse(
          inner.isList
            ? `a list of more than ${MAX_CELLS} entries`
            : `an object of more than ${MAX_FIELDS} fields`,
        );
    }
  }
}
