import { resolveParameters } from '../../../shared/protocol/generator';
import { attempt } from '../../../shared/refusal';
import { LEAST_GAP_MS } from '../../page/address';
import { DEFAULT_RECIPE, type Recipe, recipeOf } from './generator-lab';
import { readChoices, readEnds, readRecipe, readRival, readTab, writeLink } from './link';
import type { Tools } from './tools';

/** Opens what the address asks for, and from then on keeps the address in step. A bad part is named and left out. */
export async function followAddress(tools: Tools): Promise<void> {
  const { bench, generatorLab, searchLab, survey } = tools;
  const { page, map } = bench;
  const read = <Value>(reader: () => Value, otherwise: Value): Value => {
    const result = attempt(reader);
    if (!result.ok)
      page.notices.show({ level: 'warning', ofMode: true, text: `In the link, ${result.reason}` });
    return result.ok ? result.value : otherwise;
  };
  // Checked one at a time, so that only the bad values are dropped.
  const isSound = ([name, value]: [string, string]): boolean =>
    read(() => Boolean(readRecipe({ [name]: value }) && readChoices({ [name]: value })), false);
  const link = Object.fromEntries(Object.entries(page.address.ofMode).filter(isSound));
  const checkedRecipe = (): Recipe => {
    const recipe = readRecipe(link);
    resolveParameters(recipe.depth, recipe.parameters);
    return recipe;
  };

  bench.tab.value = read(() => readTab(link), 'walk');
  bench.choices.value = readChoices(link);
  bench.chosenRival.value = read(() => readRival(link), null);
  const [seed, lastVisit] = [page.seed.peek(), page.address.tab.workshop];
  const visit = lastVisit?.seed === seed ? lastVisit : undefined;
  const address = {
    floor: { seed, ...read(checkedRecipe, DEFAULT_RECIPE) },
    id: visit?.mapId,
    linkText: link.map,
    run: link.run,
  };
  await generatorLab.reopen((workshop) => workshop.resume(address));
  const view = map.view.peek();
  if (bench.isClosed) return;
  if (view?.warning) page.notices.show({ level: 'warning', ofMode: true, text: view.warning });
  else if (view) bench.ends.value = read(() => readEnds(link, view.cells), null);
  if (visit?.scenario && view?.scenario) {
    searchLab.pickQuery(visit.scenario.query, bench.ends.peek());
    survey.isWanted.value = visit.scenario.isCharted;
  } else if (visit?.scenario) {
    const text = 'The scenario could not be kept. Open its file again.';
    page.notices.show({ level: 'warning', ofMode: true, text });
  }
  keepAddress(tools);
}

function keepAddress({ bench, searchLab, survey }: Tools): void {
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
      rival: bench.chosenRival.peek(),
      query: ends && { grid: view.cells, ends },
    });
    const query = searchLab.pickedIndex;
    const scenario = map.scenario.peek() ? { query, isCharted: survey.isWanted.peek() } : undefined;
    page.address.remember({ workshop: { seed, parameters, mapId: (whereabouts ?? view).id, scenario } });
    page.address.enter(seed, 'workshop', parameters);
  };
  const writeSoon = (): void => {
    clearTimeout(timer);
    if (map.whereabouts.peek())
      timer = window.setTimeout(write, writtenAt + LEAST_GAP_MS - performance.now());
  };
  bench.watch(
    writeSoon,
    map.whereabouts,
    bench.tab,
    bench.choices,
    bench.chosenRival,
    bench.ends,
    searchLab.picked,
    survey.isWanted,
  );
  bench.onClose(write);
}
