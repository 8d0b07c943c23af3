import { expect, test } from 'vitest';
import { CELL, validated, whole } from '../../src/shared/protocol/schemas';
import { canonicalJson } from '../../workers/digest';
import { COMPONENTS } from '../../workers/game/state/components';
import { derived, Layout, optional, saved } from '../../workers/game/state/layout';
import { Run } from '../../workers/run';

const layout = new Layout({
  ...COMPONENTS,
  grudge: saved(whole(), 0),
  den: optional(CELL),
  scratch: derived(''),
});
const unit = layout.create({ kind: 'guard', cell: 1, grudge: 3, den: 7, scratch: 'x' });

test('a component that is declared once is saved, loaded and hashed', () => {
  const stored = layout.save(unit);
  expect(stored).toMatchObject({ grudge: 3, den: 7 });
  expect(validated(layout.schema, stored)).toEqual({ ...unit, scratch: '' });
  expect(canonicalJson(layout.save({ ...unit, grudge: 4 }))).not.toBe(canonicalJson(stored));
  expect(() => validated(layout.schema, stored, 7)).toThrow('den must be a whole number from 0 to 6.');
});

test('a save from before a field was added opens with its initial value', () => {
  expect(validated(layout.schema, { kind: 'guard', cell: 1, gone: true })).toEqual(
    layout.create({ kind: 'guard', cell: 1 }),
  );
  const run = Run.start({ seed: '1' });
  const snapshot = run.snapshot();
  expect(snapshot.visit.tide).toBe(0);
  delete snapshot.visit.tide;
  expect(Run.restore(snapshot).hash()).toBe(run.hash());
});

test('the hash does not depend on the order of keys', () => {
  const run = Run.start({ seed: '1' });
  const reversed = (value) =>
    value?.constructor === Object
      ? Object.fromEntries(
          Object.entries(value)
            .reverse()
            .map(([key, inner]) => [key, reversed(inner)]),
        )
      : value;
  expect(canonicalJson(reversed(run.state))).toBe(canonicalJson(run.state));
  expect(JSON.stringify(reversed(run.state))).not.toBe(JSON.stringify(run.state));
});
