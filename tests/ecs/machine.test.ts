import { expect, test } from 'vitest';
import { Entities } from '../../workers/ecs/entities';
import { given, Machine } from '../../workers/ecs/machine';

const SWORD = { edge: 3 };
const sword = given(SWORD);
const body = { make: () => ({ mass: 70 }) };
const route = { make: () => ({ stop: 0 }), keeps: true };

const machine = new Machine({
  patrol: { body, route, look: given('guard') },
  attack: {
    body,
    sword,
    look: given('guard'),
    target: { make: (entity, world) => `${entity.id} sees ${world.foe}` },
  },
  dying: { look: given('debris'), countdown: given({ turns: 2 }) },
});

function guard() {
  const entity = { id: 7 };
  const enter = (state) => {
    entity.standing = machine.change(entity, entity.standing, state, { foe: 'the hero' });
  };
  enter('patrol');
  return { entity, enter };
}

test('a state adds its components, and takes them away on leaving', () => {
  const { entity, enter } = guard();
  enter('attack');
  expect(entity).toMatchObject({ sword: SWORD, route: undefined, target: '7 sees the hero' });
  enter('dying');
  expect(entity).toMatchObject({
    body: undefined,
    sword: undefined,
    look: 'debris',
    countdown: { turns: 2 },
  });
});

test('a component with the same provider in both states survives', () => {
  const { entity, enter } = guard();
  const before = entity.body;
  enter('attack');
  expect(entity.body).toBe(before);
});

test('a component is made anew on every entry, and a given one is always the same', () => {
  const { entity, enter } = guard();
  const before = entity.body;
  enter('dying');
  enter('attack');
  expect(entity.body).not.toBe(before);
  expect(entity.sword).toBe(SWORD);
});

test('a kept component comes back as it was left, also after saving', () => {
  const { entity, enter } = guard();
  entity.route = { stop: 4 };
  enter('attack');
  entity.standing = JSON.parse(JSON.stringify(entity.standing));
  expect(entity.standing).toEqual({ state: 'attack', kept: { route: { stop: 4 } } });
  enter('patrol');
  expect(entity.route).toEqual({ stop: 4 });
});

test('entities stay in id order, and a system may remove them as it goes', () => {
  const entities = new Entities();
  for (const id of [3, -1, 8, 5]) entities.add({ id, odd: id % 2 ? true : undefined });
  expect(entities.all.map(({ id }) => id)).toEqual([-1, 3, 5, 8]);
  for (const entity of entities.holding('odd')) entities.remove(entity);
  expect(entities.all.map(({ id }) => id)).toEqual([8]);
});
