import type { DrawnPuzzle } from '../../src/shared/content/lessons';
import { findFeature } from '../../src/shared/grid/cells';
import { directionToward } from '../../src/shared/grid/hex';
import type { Level } from '../../src/shared/grid/level';
import { drawnMap } from '../formats/drawn-map';
import { colourByHeight } from './room';

/** Its monsters face the hero, and have marked if they can. */
export function levelOfDrawing({ picture, cast, turns, region = 'crypt' }: DrawnPuzzle): Level {
  const { cells, at } = drawnMap(picture);
  colourByHeight(cells);
  const start = findFeature(cells, 'stairsUp');
  const units = Object.entries(cast).flatMap(([letter, role]) =>
    at[letter].map((cell) => ({
      cell,
      facing: directionToward(cells, cell, start),
      state: 'windUp' as const,
      ...role,
    })),
  );
  return { cells, units, region, hero: { kind: 'delver', items: [] }, goal: { turns } };
}
