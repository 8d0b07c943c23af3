import type { Grid } from '../../../shared/grid/grid';
import {
  ALGORITHMS,
  CONTENDERS,
  type Contender,
  DEFAULT_SPEED,
  HEURISTICS,
  type SearchMethod,
} from '../../../shared/protocol/search-method';
import { NAMES } from './explanation';

/** What the user has chosen in the search lab. */
export interface Choices extends SearchMethod {
  /** The rival that the method is raced against. */
  readonly race?: Contender;
}

export const DEFAULT_METHOD = {
  algorithm: 'astar',
  weight: 1,
  speed: DEFAULT_SPEED,
  diagonals: true,
} as const;

/** Beyond this, one turn's reach along roads would be too large an area to draw. */
export const GREATEST_SPEED = 99;

/** The choices that depend on the shape of the cells, with what happens if one is dropped. */
const BY_SHAPE = [
  ['algorithm', ALGORITHMS, 'A* runs instead'],
  ['heuristic', HEURISTICS, 'the usual heuristic is used'],
  ['race', CONTENDERS, 'there is no race'],
] as const;

/** Drops the choices that are for the other shape of cell, with a sentence about each. */
export function suitedTo(shape: Grid['shape'], choices: Choices): { suited: Choices; sentences: string[] } {
  const suited = { ...choices };
  const sentences: string[] = [];
  for (const [name, offered, consequence] of BY_SHAPE) {
    const chosen = choices[name];
    if (!chosen || offered[shape].some((value) => value === chosen)) continue;
    sentences.push(`${NAMES[chosen]} is for ${shape === 'hex' ? 'squares' : 'hexes'}, so ${consequence}.`);
    delete suited[name];
  }
  return { suited, sentences };
}
