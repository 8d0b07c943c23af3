import { expect, test } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { isGuardian, livesAt, MONSTER_NAMES, MONSTERS } from '../../src/shared/content/monsters';
import { terrainAt } from '../../src/shared/grid/cells';
import { cellsWithin } from '../../src/shared/grid/hex';
import { Run } from '../../workers/run';
import { sampleOr } from '../fixtures/sample';
import { floorsOfRuns, roomsFor, shutRooms } from './played-floors';
import { plottedFloor } from './plotted-floor';

const floors = floorsOfRuns(40, 'inhabitants').flat();
const foesIn = ({ units }, room) => units.filter(({ cell }) => room.cells.includes(cell));

test('a shut room has three to five foes, a vault’s are tougher, and an arena a guardian and its escort', () => {
  for (const floor of floors) {
    for (const room of shutRooms(floor)) {
      const foes = foesIn(floor, room);
      const isArena = room.purpose === 'lair' && floor.depth % 3 === 0;
      expect(isArena ? [3] : [3, 4, 5]).toContain(foes.length);
      for (const { kind, health } of foes)
        expect(health).toBe(room.purpose === 'vault' ? MONSTERS[kind].health + 1 : undefined);
      expect(foes.filter(isGuardian)).toMatchObject(isArena ? [{ state: 'hunt' }] : []);
      expect(foes.filter(({ state }) => state !== 'hunt').map(({ state }) => state)).toBeOneOf([
        [],
        ['asleep'],
      ]);
    }
  }
});

test('nobody in a shut room is on or beside the way in, and only a fifth foe is near the way out', () => {
  for (const floor of floors) {
    const { cells } = floor;
    for (const room of shutRooms(floor)) {
      const isDoor = (cell) => terrainAt(cells, cell).feature === 'door';
      const thresholds = room.cells.filter((cell) => cellsWithin(cells, cell, 1).some(isDoor));
      const isNear = (cell, others) => others.some((other) => cellsWithin(cells, other, 1).includes(cell));
      const place = floor.rooms.indexOf(room);
      // Rooms are listed from the stairs down backward, and a vault has only its way in.
      const { cells: approach } = floor.corridors.find(
        ({ rooms }) => rooms.includes(place) && (room.purpose === 'vault' || Math.max(...rooms) > place),
      );
      const waysIn = thresholds.filter((cell) => isNear(cell, approach));
      const foes = foesIn(floor, room);
      expect(waysIn.length).toBeGreaterThan(0);
      expect(foes.filter(({ cell }, post) => isNear(cell, post < 4 ? thresholds : waysIn))).toEqual([]);
    }
  }
});

test('the only other monsters are three unlike ones on patrol in a region’s hall, and on floor 1 one is a Guard', () => {
  for (const floor of floors) {
    const guards = roomsFor(floor, 'hall').flatMap((hall) => foesIn(floor, hall));
    expect(guards.map(({ state }) => state)).toEqual(floor.depth % 3 === 1 ? Array(3).fill('patrol') : []);
    expect(new Set(guards.map(({ kind }) => kind)).size).toBe(guards.length);
    expect(shutRooms(floor).flatMap((room) => foesIn(floor, room))).toHaveLength(
      floor.units.length - guards.length,
    );
    if (floor.depth === 1) expect(guards.map(({ kind }) => kind)).toContain('guard');
  }
});

test('every monster turns up, and only at its own depths', () => {
  const met = floors.flatMap(({ depth, units }) => units.map(({ kind }) => ({ kind, depth })));
  expect(new Set(met.map(({ kind }) => kind))).toEqual(new Set(MONSTER_NAMES));
  expect(met.filter(({ kind, depth }) => !livesAt(kind, depth))).toEqual([]);
});

test('on a map too small for its arena, the guardian is still with the stairs down', () => {
  const floor = plottedFloor({ seed: 'a', depth: 9, parameters: { columns: 16, rows: 16 } });
  expect(foesIn(floor, floor.rooms[0]).map(isGuardian)).toEqual([true]);
});

test.each(HERO_NAMES)(
  'on the first turn of a run’s first room, the %s can push a foe off a ledge to its death',
  (hero) => {
    for (let seed = 0; seed < sampleOr(6, 30); seed++) {
      const floor = plottedFloor({ seed: `ledge ${seed}`, depth: 1 });
      const { corridors } = floor;
      const [door] = corridors.find(({ rooms }) => floor.rooms[rooms[1]].purpose === 'entrance').cells;
      const foes = foesIn(floor, roomsFor(floor, 'fight')[0]);
      expect(foes).toHaveLength(3);
      const run = Run.start({ seed: `ledge ${seed}`, hero });
      expect(run.send({ type: 'enter', door }).ok).toBe(true);
      const [{ cell: target }] = foes;
      const { turn } = run.state;
      run.send(run.aim({ action: hero === 'corsair' ? 'kick' : 'shove', cell: target }).value.command);
      expect([run.state.kills.fall, run.state.turn], `seed ${seed}`).toEqual([1, turn + 1]);
    }
  },
);
