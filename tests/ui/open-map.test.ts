import { expect, test } from 'vitest';
import { OpenMap } from '../../src/ui/modes/workshop/open-map';
import { Lifetime } from '../../src/ui/parts/lifetime';

test('a load that throws in the worker does not leave the workshop waiting for it', async () => {
  const map = new OpenMap({ connection: { call: (request) => request({}) } }, new Lifetime());
  await expect(map.load(() => Promise.reject(new RangeError('Out of memory')))).rejects.toThrow(RangeError);
  expect(map.loading.value).toBe(0);
});
