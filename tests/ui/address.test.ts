import { expect, test } from 'vitest';
import { readQuery } from '../../src/ui/page/address';

test('a query reads the same in any letter case, and without its empty values', () => {
  expect(readQuery('?Seed=Mossy+Cairn&MODE=Workshop&view=+TEXT&depth=&size=%20')).toEqual({
    seed: 'Mossy Cairn',
    mode: 'workshop',
    view: 'text',
  });
});
