import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SearchReplay } from '../../src/client/search-replay';
import { DEFAULT_METHOD } from '../../src/ui/modes/workshop/choices';
import { NAMES } from '../../src/ui/modes/workshop/explanation';
import { readEnds, readLink } from '../../src/ui/modes/workshop/link';
import { reasonFor } from '../../src/ui/modes/workshop/step-reason';
import { parametersIn } from '../../src/ui/page/query';
import { newWorkshop } from './opened';

// A teacher reads these figures out to a class, and any change to the generator would make them wrong.
const MANUAL = readFileSync('docs/workshop.md', 'utf8');
const [SEARCH_LINK, GROWTH_LINK] = MANUAL.match(/http:[^>]+/g).map(parametersIn);
const floorOf = (link) => ({ seed: link.seed, ...readLink(link, {}).recipe });

test('the manual’s first class gives the table and the step that its link shows', async () => {
  const { workshop } = newWorkshop();
  const { cells } = workshop.generate(floorOf(SEARCH_LINK)).value;
  const query = { ...readEnds(SEARCH_LINK, cells), method: { ...DEFAULT_METHOD, heuristic: 'hex' } };
  const text = MANUAL.replace(/ +/g, ' ').replaceAll('\\*', '*');
  for (const { contender, isOptimal, cost, expanded } of await workshop.compare(query))
    expect(text).toContain(`| ${NAMES[contender]} | ${isOptimal ? '' : '▲ '}${cost} | ${expanded} |`);

  const replay = new SearchReplay({ showSearch() {}, showOverlay() {} });
  replay.show(workshop.journey(query, true).route.trace, cells.words.length, 2);
  expect(text.match(/^> (.*)/m)[1]).toBe(reasonFor(replay, cells, query.method));
});

test('the floor that the manual grows has the caption that it quotes', () => {
  const { captions } = newWorkshop().workshop.growth(floorOf(GROWTH_LINK));
  expect(MANUAL).toContain(`"${captions.find((caption) => caption.startsWith('A loop'))}"`);
});
