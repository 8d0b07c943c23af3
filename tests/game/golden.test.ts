import { expect, test } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { fogAt } from '../../src/shared/grid/cells';
import { applyPatch } from '../../src/shared/protocol/view';
import { GENERATOR_VERSION } from '../../src/shared/seed';
import { play } from '../../workers/bots/play';
import { canonicalJson, digest } from '../../workers/digest';
import { mapDocument } from '../../workers/formats/map-writer';
import { RULES_VERSION, Run } from '../../workers/run';
import { pinnedLines } from '../fixtures/pinned';

const VERSIONS = `rules ${RULES_VERSION}, generator ${GENERATOR_VERSION}`;

/** The seed and the commands of the first run that the careful bot wins. */
function wonRun(hero) {
  for (let number = 1; ; number++) {
    const [seed, commands] = [`golden ${number}`, []];
    if (play(Run.start({ seed, hero }), 'careful', (command) => commands.push(command)).result === 'won')
      return { seed, commands };
  }
}

/** A line for each command: the gist of the view that it gives, and a digest of that whole view and its cues. */
function transcript(hero, { seed, commands }) {
  const run = Run.start({ seed, hero });
  let view = applyPatch(null, run.wholeView());
  let ground = '';
  const lines = commands.map((command) => {
    const result = run.send(command);
    if (!result.ok) return `${JSON.stringify(command)}\t${result.reason}`;
    view = applyPatch(view, result.value.patch);
    const { cells, ...rest } = view;
    if (result.value.patch.cells) {
      // As a map file, so that it does not depend on how a cell is packed.
      const fog = Uint8Array.from(cells.words.keys(), (cell) => fogAt(cells, cell));
      ground = digest(canonicalJson({ ...mapDocument({ cells, units: [] }), version: undefined }), fog);
    }
    const units = [view.hero, ...view.monsters].map(({ kind, cell, health, state }) =>
      [kind, cell, health, state ?? ''].join(':'),
    );
    const whole = digest(canonicalJson([rest, result.value.cues]), ground);
    return [JSON.stringify(command), `turn ${view.status.turn}`, units.join(' '), whole].join('\t');
  });
  return [seed, ...lines];
}

test.each(HERO_NAMES)('a won run of the %s gives the same views until RULES_VERSION is raised', (hero) => {
  const pinned = pinnedLines(`tests/fixtures/golden/${hero}.txt`, VERSIONS, () =>
    transcript(hero, wonRun(hero)),
  );
  const [seed, ...steps] = pinned;
  const lines = transcript(hero, { seed, commands: steps.map((line) => JSON.parse(line.split('\t')[0])) });
  for (const [index, line] of lines.entries()) expect(line, `line ${index + 2}`).toBe(pinned[index]);
  expect(lines.length).toBeGreaterThan(100);
});
