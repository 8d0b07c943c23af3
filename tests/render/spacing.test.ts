import { expect, test } from 'vitest';
import { Spacing } from '../../src/render/signs/spacing';

test('a box stays put if it is clear, and gets out from between two others, within its leash', () => {
  const spacing = new Spacing();
  for (const y of [-2, 2]) spacing.place(0, y, 2, 2, 0);
  spacing.place(20, 0, 5, 2, 8);
  expect([spacing.shiftX, spacing.shiftY]).toEqual([0, 0]);
  spacing.place(3, 0, 5, 2, 8);
  expect([spacing.shiftX, spacing.shiftY]).toEqual([4, 0]);
  spacing.place(0, 0, 2, 2, 1);
  expect(Math.max(Math.abs(spacing.shiftX), Math.abs(spacing.shiftY))).toBeLessThanOrEqual(1);
});
