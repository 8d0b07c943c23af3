import { LEAST_GAP_MS } from '../../page/address';
import { ofMode } from '../../page/query';
import { addressOf, leniently, type Warnings } from '../../page/routes';
import { recipeOf } from './generator-lab';
import { readEnds, readLink, writeLink } from './link';
import type { Tools } from './tools';

/** Opens what the address asks for, and from then on keeps the address in step. A bad part is named and left out. */
export async function followAddress(tools: Tools): Promise<void> {
  const { bench, generatorLab, scenarioLab } = tools;
  const { page, map } = bench;
  const link = ofMode(page.address.parameters);
  const warnings: Warnings = {};
  const { recipe, tab, choices } = readLink(link, warnings);
  bench.tab.value = tab;
  bench.choices.value = choices;
  const [seed, lastVisit] = [page.seed.peek(), page.address.tab.workshop];
  const visit = lastVisit?.seed === seed ? lastVisit : undefined;
  const address = { floor: { seed, ...recipe }, id: visit?.mapId, linkText: link.map, run: link.run };
  await generatorLab.reopen((workshop) => workshop.resume(address));
  const view = map.view.peek();
  if (bench.isClosed) return;
  if (view?.warning) warnings.map = view.warning;
  if (visit?.scenario && view?.scenario) {
    scenarioLab.pick(visit.scenario.query);
    scenarioLab.isCharted.value = visit.scenario.isCharted;
  } else if (visit?.scenario) warnings.scenario = 'The scenario could not be kept. Open its file again.';
  const ends = view && !view.warning && leniently('from', () => readEnds(link, view.cells), warnings);
  if (ends) bench.ends.value = ends;
  page.notices.warn(warnings);
  keepAddress(tools);
}

function keepAddress({ bench, scenarioLab }: Tools): void {
  const { page, map } = bench;
  let timer = 0;
  let writtenAt = 0;
  const write = (): void => {
    clearTimeout(timer);
    writtenAt = performance.now();
    const [view, whereabouts, ends] = [map.view.peek(), map.whereabouts.peek(), bench.ends.peek()];
    if (!view) return;
    const seed = page.seed.peek();
    const parameters = writeLink({
      recipe: recipeOf(view.floor),
      linkText: whereabouts?.linkText ?? null,
      tab: bench.tab.peek(),
      choices: bench.choices.peek(),
      query: ends && { grid: view.cells, ends },
    });
    const query = scenarioLab.picked.peek();
    const scenario = map.scenario.peek() ? { query, isCharted: scenarioLab.isCharted.peek() } : undefined;
    page.address.remember({ workshop: { seed, parameters, mapId: (whereabouts ?? view).id, scenario } });
    page.address.enter(addressOf({ mode: 'workshop', seed, parameters }, {}));
  };
  const writeSoon = (): void => {
    clearTimeout(timer);
    if (map.whereabouts.peek())
      timer = window.setTimeout(write, writtenAt + LEAST_GAP_MS - performance.now());
  };
  bench.watch(writeSoon, map.whereabouts, bench.tab, bench.choices, bench.ends, scenarioLab.isCharted);
  bench.onClose(write);
}
