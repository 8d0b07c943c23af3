import { coordinatesOf, type Grid } from '../../../shared/grid/grid';
import { readCell, readChoice, readInteger, readNumber } from '../../../shared/parse-input';
import {
  readDepth,
  readParameters,
  resolveParameters,
  writeParameters,
} from '../../../shared/protocol/generator';
import {
  ALL_ALGORITHMS,
  type Contender,
  contendersOn,
  HEURISTICS,
  MAX_WEIGHT,
  type SearchMethod,
} from '../../../shared/protocol/search-method';
import { GENERATOR_VERSION } from '../../../shared/seed';
import type { LinkParameters } from '../../page/query';
import { leniently, type Warnings } from '../../page/routes';
import { DEFAULT_RECIPE, type Recipe } from './generator-lab';
import { DEFAULT_METHOD, type Ends, GREATEST_SPEED, TABS, type Tab } from './workbench';

// The workshop's part of the address. Defaults are left out, and each reader refuses a bad value by name.

export interface LinkedState {
  readonly recipe: Recipe;
  readonly linkText: string | null;
  readonly tab: Tab;
  readonly choices: SearchMethod;
  readonly rival: Contender | null;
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
  const { tab = link.from ? 'search' : 'walk', race } = link;
  return {
    recipe: isPossible ? recipe : DEFAULT_RECIPE,
    tab: leniently('tab', () => readChoice('tab', tab, TABS), warnings) ?? 'walk',
    choices: readChoices(sound),
    rival:
      (race && leniently('race', () => readChoice('race', race, contendersOn('square')), warnings)) || null,
  };
}

function readRecipe(link: LinkParameters): Recipe {
  return { depth: readDepth(link.depth ?? '1'), parameters: readParameters((flag) => link[flag]) };
}

function readChoices({ algorithm, heuristic, weight, speed, diagonals }: LinkParameters): SearchMethod {
  return {
    ...(algorithm && { algorithm: readChoice('algorithm', algorithm, ALL_ALGORITHMS) }),
    ...(heuristic && { heuristic: readChoice('heuristic', heuristic, ALL_HEURISTICS) }),
    ...(weight && { weight: readNumber('weight', weight, 0, MAX_WEIGHT) }),
    ...(speed && { speed: readInteger('speed', speed, 1, GREATEST_SPEED) }),
    ...(diagonals && { diagonals: readChoice('diagonals', diagonals, ['true', 'false']) === 'true' }),
  };
}

export function readEnds({ from, to }: LinkParameters, grid: Grid): Ends | null {
  if (from === undefined && to === undefined) return null;
  return { start: readCell('from', from ?? '', grid), goal: readCell('to', to ?? '', grid) };
}

export function writeLink({ recipe, linkText, tab, choices, rival, query }: LinkedState): LinkParameters {
  const link: Record<string, string> = Object.fromEntries(writeParameters(recipe.parameters));
  if (recipe.depth !== 1) link.depth = `${recipe.depth}`;
  if (tab !== 'walk' || query) link.tab = tab;
  if (query) {
    link.from = coordinatesOf(query.grid, query.ends.start).join();
    link.to = coordinatesOf(query.grid, query.ends.goal).join();
  }
  const defaults: SearchMethod = DEFAULT_METHOD;
  for (const name of ['algorithm', 'heuristic', 'weight', 'speed', 'diagonals'] as const) {
    if (choices[name] !== undefined && choices[name] !== defaults[name]) link[name] = `${choices[name]}`;
  }
  if (rival) link.race = rival;
  return { ...link, generator: `${GENERATOR_VERSION}`, ...(linkText && { map: linkText }) };
}
