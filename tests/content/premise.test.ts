import { expect, test } from 'vitest';
import { PREMISE } from '../../src/shared/content/premise';

const linesOf = (part) => (typeof part === 'string' ? [part] : Object.values(part).flatMap(linesOf));

test('the whole story is told in under 200 words', () => {
  expect(linesOf(PREMISE).join(' ').split(' ').length).toBeLessThan(200);
});
