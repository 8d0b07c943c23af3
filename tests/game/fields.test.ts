import { expect, test } from 'vitest';
import { CELL, validated, whole } from '../../src/shared/protocol/schemas';
import { canonicalJson } from '../../workers/digest';
import { COMPONENTS } from '../../workers/game/state/components';
import { derived, FieldSet, optional, saved } from '../../workers/game/state/fields';
import { simulate } from '../../workers/game/state/world';
import { Run } from '../../workers/run';
import { scenario } from '../fixtures/scenario';

const units = new FieldSet({ ...COMPONENTS, scratch: derived('') });
const ownOf = units.extend({ grudge: saved(whole(), 0), den: optional(CELL) });
const unit = units.create({ kind: 'guard', cell: 1, scratch: 'x' });
Object.assign(ownOf(unit), { grudge: 3, den: 7 });

test('a field that content declares is saved, loaded and checked', () => {
  const stored = units.save(unit);
  expect(stored).toMatchObject({ grudge: 3, den: 7 });
  expect(validated(units.schema, stored)).toEqual({ ...unit, scratch: '' });
  expect(() => validated(units.schema, stored, 7)).toThrow('den must be a whole number from 0 to 6.');
});

test('no two pieces of content can declare one name', () => {
  expect(() => units.extend({ grudge: derived(0) })).toThrow('The field "grudge" is declared twice.');
  expect(() => units.extend({ cell: derived(0) })).toThrow('The field "cell" is declared twice.');
});

test('content’s fields are hashed and restored, and are left alone by a preview and put back by undo', () => {
  const game = scenario('@ x . . g');
  const before = game.run.hash();
  game.move('x');
  const walked = game.run.hash();
  game.g.misses = 1;
  game.world.floor.tide = 2;
  expect(game.run.hash()).not.toBe(walked);
  expect(Run.restore(game.run.snapshot()).world).toMatchObject({
    floor: { tide: 2 },
    monsters: { all: [{ misses: 1 }] },
  });
  simulate(game.world, (copy) => copy.monsters.all[0].misses++);
  expect(game.g.misses).toBe(1);
  expect(game.refreshed().send({ type: 'undo' }).run.hash()).toBe(before);
});

test('a save from before a field was added opens with its initial value', () => {
  expect(validated(units.schema, { kind: 'guard', cell: 1, gone: true })).toEqual(
    units.create({ kind: 'guard', cell: 1 }),
  );
  const run = Run.start({ seed: '1' });
  const snapshot = run.snapshot();
  expect(snapshot.floor.tide).toBe(0);
  delete snapshot.floor.tide;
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
