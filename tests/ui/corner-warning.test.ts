import { expect, test } from 'vitest';
import { cornerWarning } from '../../src/ui/play/corner-warning';
import { scenario, windingUp } from '../fixtures/scenario';

test('a corner is deadly if it would take what a wait on a mark leaves', () => {
  const { view } = scenario('. @ g', { g: windingUp() });
  expect(cornerWarning(7, view)).toBe('A wait would cost 2, and corner you for 7 more.');
  expect(cornerWarning(8, view)).toBe('A wait would cost 2, and corner you for a deadly 8 more.');
});

test('a corner is deadly if it would take what the previewed command leaves', () => {
  const { view, run, at } = scenario('. @ g', { g: windingUp() });
  const strike = run.aim({ cell: at.g }).value;
  expect(cornerWarning(7, view, strike)).toBe('Cornered next turn, for 7.');
  expect(cornerWarning(8, view, strike)).toBe('Cornered next turn, for a deadly 8.');
});

test('off the marks, a wait costs only the corner', () => {
  const { view } = scenario('@ . . g');
  expect(cornerWarning(9, view)).toBe('A wait would corner you, for 9.');
  expect(cornerWarning(10, view)).toBe('A wait would corner you, for a deadly 10.');
});
