import { expect, test } from 'vitest';
import { GENERATOR_VERSION } from '../../src/shared/seed';
import { canonicalJson, digest } from '../../workers/digest';
import { generateFloor } from '../../workers/dungeon/generate';
import { mapDocument } from '../../workers/formats/map-writer';
import { pinnedLines } from '../fixtures/pinned';

function catalogue() {
  return ['1', '7', 'mossy cairn 42', 'größe 深'].flatMap((seed) =>
    [1, 3, 5, 6, 7, 9].map((depth) => {
      const { units, version: _version, ...ground } = mapDocument(generateFloor({ seed, depth }));
      const fingerprints = [ground, units].map((part) => digest(canonicalJson(part)));
      return `ground ${fingerprints[0]}  ${units.length} units ${fingerprints[1]}  depth ${depth}  ${seed}`;
    }),
  );
}

test('seeds give the same ground and units until GENERATOR_VERSION is raised', () => {
  expect(catalogue()).toEqual(
    pinnedLines('tests/fixtures/seed-catalogue.txt', `generator ${GENERATOR_VERSION}`, catalogue),
  );
});
