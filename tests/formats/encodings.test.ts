import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { bytesOf, textOf } from '../../workers/formats/bytes';
import { readMap } from '../../workers/formats/map-reader';
import { readScenario } from '../../workers/formats/moving-ai';
import { unpack } from '../../workers/formats/packed';

const READERS = [
  ['map-v1.json', readMap],
  ['yard.map', readMap],
  ['yard.map.scen', (bytes) => readScenario(textOf(bytes), { shape: 'square', columns: 7, rows: 5 })],
  ['run-v1.json', unpack],
  ['recording-v1.json', (bytes) => unpack(gzipSync(bytes))],
];

const asPowerShellWrites = (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');

describe.each([
  ['little-endian', asPowerShellWrites],
  ['big-endian', (text) => asPowerShellWrites(text).swap16()],
])('%s UTF-16', (_name, encode) => {
  test.each(READERS)('%s reads as it does in UTF-8', async (sample, read) => {
    const original = readFileSync(`tests/fixtures/samples/${sample}`);
    const file = new File([encode(original.toString())], sample);
    expect(await read(await bytesOf(file))).toEqual(await read(original));
  });
});
