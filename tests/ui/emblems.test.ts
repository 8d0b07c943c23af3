import { expect, test } from 'vitest';
import { ITEM_NAMES } from '../../src/shared/content/items';
import { RELIC_NAMES } from '../../src/shared/content/relics';
import { PLATES } from '../../src/ui/parts/emblems/drawing';
import { ITEM_DRAWINGS } from '../../src/ui/parts/emblems/item-drawings';
import { RELIC_DRAWINGS } from '../../src/ui/parts/emblems/relic-drawings';

test('no two drawings, and no two families’ plates, differ by colour alone', () => {
  const drawings = Object.values({ ...RELIC_DRAWINGS, ...ITEM_DRAWINGS });
  const shapes = [
    ...drawings.map(({ solid = '', lines = '' }) => solid + lines),
    ...Object.values(PLATES).map(({ path }) => path),
  ];
  expect(shapes).not.toContain('');
  expect(new Set(shapes).size).toBe(RELIC_NAMES.length + ITEM_NAMES.length + Object.keys(PLATES).length);
});
