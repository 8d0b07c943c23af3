import { expect, test } from 'vitest';
import { QualityGovernor } from '../../src/render/quality';

function levelAfter(frames, millisecondsAt) {
  const governor = new QualityGovernor(false);
  for (let frame = 0; frame < frames; frame++) governor.record(millisecondsAt(governor.level, frame));
  return governor.level;
}

test('a software adapter starts at the lowest level', () => {
  expect(new QualityGovernor(true).level).toBe('low');
});

test('the level falls until frames are quick, and no further', () => {
  expect(levelAfter(900, () => 16.7)).toBe('high');
  expect(levelAfter(900, (level) => (level === 'high' ? 40 : 16.7))).toBe('medium');
  expect(levelAfter(20, () => 400)).toBe('low');
});

test('compiling shaders, or a pause now and then, is not taken for a slow adapter', () => {
  expect(levelAfter(900, (_, frame) => (frame < 3 || frame % 100 === 0 ? 3000 : 16.7))).toBe('high');
});
