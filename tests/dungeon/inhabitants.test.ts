import { expect, test } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { MONSTER_NAMES, MONSTERS } from '../../src/shared/content/monsters';
import { DANGER_BY_DEPTH } from '../../src/shared/content/recipes';
import { isWalkable } from '../../src/shared/grid/cells';
import { directionToward, distance, neighbour } from '../../src/shared/grid/hex';
import { applyPatch } from '../../src/shared/protocol/view';
import { StepTable } from '../../workers/map/step-table';
import { Run } from '../../workers/run';
import { Search } from '../../workers/search/search';
import { floorsOfRuns, roomsFor, shareOf } from './played-floors';
import { hasDrop } from './survey';

const runs = floorsOfRuns(40, 'inhabitants');
const floors = runs.flat();
const fights = floors.flatMap((floor) =>
  [...roomsFor(floor, 'fight'), ...roomsFor(floor, 'lair')].map((room) => ({
    floor,
    room,
    group: floor.units.filter(({ cell, state }) => state !== 'ambush' && room.cells.includes(cell)),
  })),
);

test('the keeper is nearest to the stairs down, and on a region’s last floor is its guardian', () => {
  for (const { depth, cells, units, stairsDown } of floors) {
    const gaps = units.map(({ cell }) => distance(cells, cell, stairsDown));
    expect(gaps[0]).toBe(Math.min(...gaps));
    expect(gaps[0]).toBeLessThanOrEqual(3);
    expect(MONSTERS[units[0].kind].traits?.includes('guardian') ?? false).toBe([3, 6, 9].includes(depth));
  }
});

test('nobody stands where they would cut the floor in two', () => {
  for (const { cells, units: all, stairsUp } of floors) {
    const units = all.filter(({ state }) => state !== 'ambush');
    const open = [...cells.words.keys()].filter((cell) => isWalkable(cells, cell));
    const reached = new Search(new StepTable(cells)).flood(stairsUp, {
      occupied: units.map(({ cell }) => cell),
    });
    expect(reached).toHaveLength(open.length - units.length);
  }
});

test('every monster turns up, and only at its own depths', () => {
  const met = floors.flatMap(({ depth, units }) => units.map(({ kind }) => ({ kind, depth })));
  expect(new Set(met.map(({ kind }) => kind))).toEqual(new Set(MONSTER_NAMES));
  expect(
    met.filter(({ kind, depth }) => depth < MONSTERS[kind].depths[0] || depth > MONSTERS[kind].depths[1]),
  ).toEqual([]);
});

test('every fight has four to seven monsters, and nearly every one starts with a monster beside a drop', () => {
  expect(new Set(fights.map(({ group }) => group.length))).toEqual(new Set([4, 5, 6, 7]));
  const usesGround = ({ floor, group }) =>
    hasDrop(
      floor.cells,
      group.map(({ cell }) => cell),
    );
  expect(shareOf(fights, usesGround)).toBeGreaterThan(0.9);
});

test('most fights, and every lair, have one lookout, and none has more', () => {
  const lookouts = ({ group }) => group.filter(({ state }) => state !== 'asleep').length;
  expect(fights.filter((fight) => lookouts(fight) > 1)).toEqual([]);
  expect(shareOf(fights, lookouts)).toBeGreaterThan(0.75);
  expect(
    shareOf(
      fights.filter(({ room }) => room.purpose === 'lair'),
      lookouts,
    ),
  ).toBe(1);
});

test('a fight’s danger follows the table', () => {
  DANGER_BY_DEPTH.forEach((danger, index) => {
    const plain = fights.filter(
      ({ floor, room, group }) =>
        floor.depth === index + 1 && room.purpose === 'fight' && !group.some(({ shards }) => shards),
    );
    const total = plain
      .flatMap(({ group }) => group)
      .reduce((sum, { kind }) => sum + MONSTERS[kind].danger, 0);
    expect(Math.abs(total / plain.length - danger)).toBeLessThan(1.5);
  });
});

test('most fights are out of earshot of every other', () => {
  // A shout carries five cells through a wall.
  const isApart = ({ floor, room, group }) =>
    floor.units.every(
      (other) =>
        other.state === 'ambush' ||
        room.cells.includes(other.cell) ||
        group.every(({ cell }) => distance(floor.cells, cell, other.cell) > 5),
    );
  expect(shareOf(fights, isApart)).toBeGreaterThan(2 / 3);
});

test('about one fight in three has a frail carrier, which mostly stands apart from its leader', () => {
  const plain = fights.filter(({ room }) => room.purpose === 'fight');
  const carriers = plain.flatMap(({ floor, group }) =>
    group
      .filter(({ shards }) => shards)
      .map((unit) => ({ ...unit, gap: distance(floor.cells, unit.cell, group[0].cell) })),
  );
  expect(carriers.length / plain.length).toBeCloseTo(1 / 3, 1);
  expect(new Set(carriers.map(({ shards }) => shards))).toEqual(new Set([3, 4, 5]));
  expect(carriers.filter(({ kind }) => MONSTERS[kind].health > 3 || MONSTERS[kind].speed === 0)).toEqual([]);
  expect(shareOf(carriers, ({ gap }) => gap >= 4)).toBeGreaterThan(0.8);
});

test('in no run do three kinds make up over a third of the monsters', () => {
  for (const run of runs) {
    const kinds = run.flatMap(({ units }) => units.map(({ kind }) => kind));
    const [first, second, third] = MONSTER_NAMES.map(
      (name) => kinds.filter((kind) => kind === name).length,
    ).sort((a, b) => b - a);
    expect(first + second + third).toBeLessThanOrEqual(kinds.length / 3);
  }
});

test.each([3, 6, 9])('the guardian at depth %i has an escort that varies', (depth) => {
  const lairs = fights.filter(({ floor, room }) => floor.depth === depth && room.purpose === 'lair');
  expect(new Set(lairs.map(({ group }) => `${group.map(({ kind }) => kind).sort()}`)).size).toBeGreaterThan(
    10,
  );
});

test.each(HERO_NAMES)(
  'within three inputs of any start, the %s can push a monster off a ledge to its death',
  (hero) => {
    const action = hero === 'corsair' ? 'kick' : 'shove';
    for (let seed = 0; seed < 100; seed++) {
      const run = Run.start({ seed: `ledge ${seed}`, hero });
      const view = applyPatch(null, run.wholeView());
      const gap = ({ cell }) => distance(view.cells, cell, view.hero.cell);
      const [{ cell }] = view.monsters.toSorted((a, b) => gap(a) - gap(b));
      const from = neighbour(view.cells, cell, directionToward(view.cells, cell, view.hero.cell));
      // The walk stops if another monster comes into view, and the command is then given again.
      for (let inputs = 0; inputs < 3 && run.state.kills.fall === 0; inputs++)
        expect(run.send({ type: 'act', action, target: cell, from }).ok, `seed ${seed}`).toBe(true);
      expect(run.state.kills.fall, `seed ${seed}`).toBe(1);
    }
  },
);

test('the preview of that push, from beside the monster, is sure of the kill', () => {
  for (const [floor] of runs) {
    const { cells, stairsUp, units } = floor;
    const { cell } = units.at(-1);
    const run = Run.start({ seed: floor.seed });
    const to = neighbour(cells, cell, directionToward(cells, cell, stairsUp));
    for (let inputs = 0; inputs < 2 && run.queries.view.hero.cell !== to; inputs++)
      run.send({ type: 'move', to });
    expect(run.aim({ cell, action: 'shove' }).value.effects).toContainEqual(
      expect.objectContaining({ from: cell, killed: true }),
    );
  }
});
