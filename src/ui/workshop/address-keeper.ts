import { resolveParameters } from '../../shared/generator';
import { attempt } from '../../shared/refusal';
import { DEFAULT_RECIPE, type Recipe } from './generator-lab';
import { readChoices, readEnds, readRecipe, readTab, writeLink } from './link';
import type { Tools } from './tools';

/** Browsers refuse a page that rewrites its address many times a second. */
const LEAST_GAP_MS = 350;

/** Opens what the address asks for, and from then on keeps the address in step. A bad part is named and left out. */
export async function followAddress({ bench, generatorLab }: Tools): Promise<void> {
  const { page, map } = bench;
  const read = <Value>(reader: () => Value, otherwise: Value): Value => {
    const result = attempt(reader);
    if (!result.ok)
      page.notices.show({ level: 'warning', ofMode: true, text: `In the link, ${result.reason}` });
    return result.ok ? result.value : otherwise;
  };
  // One at a time, so that a bad value does not take the good ones with it.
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
  await generatorLab.resume(read(checkedRecipe, DEFAULT_RECIPE));
  const grid = map.view.peek()?.cells;
  if (bench.isClosed) return;
  if (grid) bench.ends.value = read(() => readEnds(link, grid), null);
  keepAddress({ bench, generatorLab });
}

function keepAddress({ bench, generatorLab }: Pick<Tools, 'bench' | 'generatorLab'>): void {
  const { page, map } = bench;
  let timer = 0;
  let writtenAt = 0;
  const write = (): void => {
    clearTimeout(timer);
    writtenAt = performance.now();
    const [view, ends] = [map.view.peek(), bench.ends.peek()];
    const query = view?.floor && ends ? { grid: view.cells, ends } : null;
    const state = {
      recipe: generatorLab.accepted.peek(),
      tab: bench.tab.peek(),
      choices: bench.choices.peek(),
      query,
    };
    page.address.enter(page.seed.peek(), 'workshop', writeLink(state));
  };
  const writeSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(write, writtenAt + LEAST_GAP_MS - performance.now());
  };
  bench.watch(writeSoon, generatorLab.accepted, bench.tab, bench.choices, bench.ends, map.view);
  bench.onClose(write);
}
