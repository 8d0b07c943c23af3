import { expect, test } from 'vitest';
import { MOST_SIGNS, signsInRun } from '../ui/sign-count';

test.each(['careful', 'hasty'])('no turn of 30 %s runs has too many signs at rest', (policy) => {
  const most = Array.from({ length: 30 }, (_, run) => Math.max(...signsInRun(`${771001 + run}`, policy)));
  expect(Math.max(...most), `${most}`).toBeLessThanOrEqual(MOST_SIGNS);
});
