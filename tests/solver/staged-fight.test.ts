import { expect, test } from 'vitest';
import { applyPatch } from '../../src/shared/protocol/view';
import { STAGES, stageFight } from '../../workers/solver/staged-fight';

// New rules or floors can make a stage dull. Pick another seed for it then.
test.each(STAGES)('the fight on $seed is won unhurt, with pushes, marks and a chain kill', (stage) => {
  const updates = stageFight(stage);
  const view = updates.reduce((before, { patch }) => applyPatch(before, patch), null);
  expect(updates[0].patch.status.fight.turn).toBe(1);
  expect(view.card).toMatchObject([{ hurt: false }]);
  expect(updates.some(({ patch }) => patch.marks?.length > 0)).toBe(true);
  expect(updates.some(({ cues }) => cues.some(({ gait }) => gait === 'pushed'))).toBe(true);
  expect(updates.some(({ cues }) => cues.filter(({ type }) => type === 'die').length > 1)).toBe(true);
});
