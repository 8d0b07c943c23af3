import { coordinatesOf, type Grid } from '../../../shared/grid/grid';
import { readCell, readChoice, readInteger, readNumber } from '../../../shared/parse-input';
import {
  readDepth,
  readParameters,
  resolveParameters,
  writeParameters,
} from '../../../shared/protocol/generator';
import { ALGORITHMS, CONTENDERS, HEURISTICS, MAX_WEIGHT } from '../../../shared/protocol/search-method';
import type { Ends } from '../../../shared/protocol/workshop';
import { GENERATOR_VERSION } from '../../../shared/seed';
import type { LinkParameters } from '../../page/query';
import { leniently, type Warnings } from '../../page/routes';
import { type Choices, DEFAULT_METHOD, GREATEST_SPEED } from './choices';
import { DEFAULT_RECIPE, type Recipe } from './generator-lab';
import { TABS, type Tab } from './workbench';

// The workshop's part of the address. Defaults are left out, and each reader refuses a bad value by name.

export interface LinkedState {
  readonly recipe: Recipe;
  readonly linkText: string | null;
  readonly tab: Tab;
  readonly choices: Choices;
  readonly query: { readonly grid: Grid; readonly ends: Ends } | null;
}

const ALL_HEURISTICS = [...new Set(Object.values(HEURISTICS).flat())];

/** All that can be read before the map has opened. A bad value is left out, and named in `warnings`. */
export function readLink(link: LinkParameters, warnings: Warnings): Omit<LinkedState, 'linkText' | 'query'> {
  // Checked one at a time, so that only the bad values are dropped.
  const isSound = ([name, value]: [string, string]): unknown =>
    leniently(name, () => [readRecipe({ [name]: value }), readChoices({ [name]: value })], warnings);
  const sound = Object.fromEntries(Object.entries(link).filter(isSound));
  const recipe = readRecipe(sound);
  const isPossible = leniently('recipe', () => resolveParameters(recipe.depth, recipe.parameters), warnings);
  const { tab = link.from ? 'search' : 'walk' } = link;
  return {
    recipe: isPossible ? recipe : DEFAULT_RECIPE,
    tab: leniently('tab', () => readChoice('tab', tab, TABS), warnings) ?? 'walk',
    choices: readChoices(sound),
  };
}

function readRecipe(link: LinkParameters): Recipe {
  return { depth: readDepth(link.depth ?? '1'), parameters: readParameters((flag) => link[flag]) };
}

function readChoices({ algorithm, heuristic, weight, speed, diagonals, race }: LinkParameters): Choices {
  return {
    ...(algorithm && { algorithm: readChoice('algorithm', algorithm, ALGORITHMS.square) }),
    ...(heuristic && { heuristic: readChoice('heuristic', heuristic, ALL_HEURISTICS) }),
    ...(weight && { weight: readNumber('weight', weight, 0, MAX_WEIGHT) }),
    ...(speed && { speed: readInteger('speed', speed, 1, GREATEST_SPEED) }),
    ...(diagonals && { diagonals: readChoice('diagonals', diagonals, ['true', 'false']) === 'true' }),
    ...(race && { race: readChoice('race', race, CONTENDERS.square) }),
  };
}

export function readEnds({ from, to }: LinkParameters, grid: Grid): Ends | null {
  if (from === undefined && to === undefined) return null;
  return { start: readCell('from', from ?? '', grid), goal: readCell('to', to ?? '', grid) };
}

export function writeLink({ recipe, linkText, tab, choices, query }: LinkedState): LinkParameters {
  const link: Record<string, string> = Object.fromEntries(writeParameters(recipe.parameters));
  if (recipe.depth !== 1) link.depth = `${recipe.depth}`;
  if (tab !== 'walk' || query) link.tab = tab;
  if (query) {
    link.from = coordinatesOf(query.grid, query.ends.start).join();
    link.to = coordinatesOf(query.grid, query.ends.goal).join();
  }
  const defaults: Choices = DEFAULT_METHOD;
  for (const name of ['algorithm', 'heuristic', 'weight', 'speed', 'diagonals', 'race'] as const) {
    if (choices[name] !== undefined && choices[name] !== defaults[name]) link[name] = `${choices[name]}`;
  }
  return { ...link, generator: `${GENERATOR_VERSION}`, ...(linkText && { map: linkText }) };
}
