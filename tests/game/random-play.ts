import { expect } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { ITEM_NAMES } from '../../src/shared/content/items';
import { MONSTER_NAMES } from '../../src/shared/content/monsters';
import { RELIC_NAMES } from '../../src/shared/content/relics';
import {
  createCells,
  isShutDoor,
  isStairsDown,
  isWalkable,
  LAYERS,
  setRoad,
  terrainAt,
  writeLayer,
} from '../../src/shared/grid/cells';
import { cellsWithin, DIRECTIONS } from '../../src/shared/grid/hex';
import { STARTING_STATES } from '../../src/shared/grid/level';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { foesOf } from '../../src/shared/protocol/view';
import { attempt } from '../../src/shared/refusal';
import { generateFloor } from '../../workers/dungeon/generate';
import { Ground } from '../../workers/game/state/ground';
import { Random } from '../../workers/random';
import { Run } from '../../workers/run';
import { sendChecked } from '../fixtures/checked-command';

const COMMANDS_A_FLOOR = 100;
const WAIT = { type: 'wait' };
const ODD_GROUND = [
  'pillar',
  'water',
  'chasm',
  'lava',
  'growth',
  'boulder',
  'keg',
  'litKeg',
  'brittle',
  'cracked',
  'fire',
  'seam',
  'shoal',
  'tidewater',
  'cache',
  'shrine',
];

/** Plays generated floors and painted maps at random, and checks all that the player is shown against what then happens. */
export function playAtRandom(firstSeed, floors) {
  const tally = { commands: 0, kills: 0, undos: 0, corners: 0, roomsEntered: 0, roomsCleared: 0 };
  for (let seed = firstSeed; seed < firstSeed + floors; seed++) {
    const random = Random.named('random play', seed);
    const run = start(seed, random);
    for (let count = 0; count < COMMANDS_A_FLOOR && !run.state.ending; count++)
      playChecked(run, pickCommand(run, random), tally, `Seed ${seed}, command ${count}:`);
    tally.kills += run.queries.view.status.kills;
  }
  return tally;
}

function start(seed, random) {
  const hero = {
    kind: random.pick(HERO_NAMES),
    health: random.between(20, 99),
    relics: random.shuffled(RELIC_NAMES).slice(0, random.between(0, 10)),
    items: Array.from({ length: 6 }, () => random.pick(ITEM_NAMES)),
  };
  for (;;) {
    const level =
      seed % 2 === 0 ? generateFloor({ seed: `${seed}`, depth: 1 + (seed % 9) }) : paintedLevel(random);
    const difficulty = random.pick([0, 0, 4, 10]);
    const run = attempt(() => Run.start({ seed: `${seed}`, difficulty, level: { ...level, hero } }));
    if (run.ok) return run.value;
  }
}

/** Rough ground of every kind, cut into rooms by walls that have doors, and now and then gaps. */
export function paintedLevel(random) {
  const [pitch, across] = [random.pick([4, 6, 8, 40]), random.between(12, 34)];
  const cells = createCells({ shape: 'hex', columns: across, rows: across });
  const [rough, odd, gaps] = [random.pick([10, 40]), random.pick([3, 10, 25]), random.pick([0, 0, 5])];
  for (const cell of cells.words.keys()) {
    const isWall = (cell % across) % pitch === pitch - 1 || Math.floor(cell / across) % pitch === pitch - 1;
    const wall = random.chance(15) ? 'door' : 'wall';
    const ground = random.chance(odd) ? random.pick(ODD_GROUND) : 'floor';
    writeLayer(cells, cell, LAYERS.terrain, Terrain[isWall && !random.chance(gaps) ? wall : ground]);
    writeLayer(cells, cell, LAYERS.elevation, random.chance(rough) ? random.between(1, 5) : 3);
    if (random.chance(odd / 4)) writeLayer(cells, cell, LAYERS.walled, 1);
    if (random.chance(odd)) setRoad(cells, cell, random.pick(DIRECTIONS), true);
  }
  const [up, down, ...free] = random.shuffled(
    [...cells.words.keys()].filter((cell) => isWalkable(cells, cell)),
  );
  writeLayer(cells, up, LAYERS.terrain, Terrain.stairsUp);
  writeLayer(cells, down, LAYERS.terrain, Terrain.stairsDown);
  const units = free.slice(0, free.length / random.pick([12, 25, 50])).map((cell) => ({
    cell,
    facing: random.pick(DIRECTIONS),
    kind: random.pick(MONSTER_NAMES),
    state: random.pick(STARTING_STATES),
    health: random.between(1, 4),
  }));
  return { cells, units };
}

/** Mostly attacks, and otherwise makes for whatever is new. */
function pickCommand(run, random) {
  const { view, cells } = run.queries;
  const options = run.queries.options().filter(({ type }) => type !== 'descend');
  const foes = foesOf(view).map(({ cell }) => cell);
  const attacks = options.filter(({ type, target }) => type === 'act' && foes.includes(target));
  if (attacks.length > 0 && random.chance(65)) return random.pick(attacks);
  const onward = options.find(({ type }) => type === 'enter' || type === 'explore');
  if (onward && random.chance(50)) return onward;
  const cell = random.pick(
    random.chance(50) && view.monsters.length > 0
      ? view.monsters.map((monster) => monster.cell)
      : cellsWithin(cells, view.hero.cell, 7),
  );
  const aimed = run.aim({ cell });
  if (aimed.ok && aimed.value.command.type !== 'descend' && random.chance(70)) return aimed.value.command;
  const type = random.pick([...new Set(options.map((option) => option.type))]);
  return random.pick(options.filter((option) => option.type === type));
}

function playChecked(run, command, tally, where) {
  const { status } = run.queries.view;
  const [snapshot, hash] = [run.snapshot(), run.hash()];
  const forecast = run.forecast(command).value;
  const { preview } = sendChecked(run, command, where);
  const now = run.queries.view;
  tally.commands++;
  tally.roomsEntered += Number(!status.fight && now.status.fight !== null);
  tally.roomsCleared += Number(status.fight !== null && !now.status.fight);
  if (run.state.ending) return;

  if (now.status.canUndo && command.type !== 'undo') {
    const undone = Run.restore(run.snapshot());
    undone.send({ type: 'undo' });
    expect([undone.hash(), undone.snapshot()], `${where} Undo left a trace.`).toEqual([hash, snapshot]);
    tally.undos++;
  }
  if (
    ['act', 'use', 'wait'].includes(command.type) &&
    now.marks.length > 0 &&
    (forecast.cornered || tally.commands % 10 === 0)
  ) {
    expect(canStayUnhurt(run), `${where} The warning of a corner was wrong.`).toBe(!forecast.cornered);
    tally.corners += Number(forecast.cornered);
  }
  // A consumable can put the hero on an island, as its preview warns. Nothing else may close the way.
  run.isMarooned ||= preview.summary.includes('no way back');
  if (!run.isMarooned) checkWayOn(run, where);
}

/** Plays every walk and action for real, each in a copy of the run. */
function canStayUnhurt(run) {
  const { reach, hero, status } = run.queries.view;
  const snapshot = run.snapshot();
  const walks = reach.map((to) => (to === hero.cell ? [WAIT] : [{ type: 'move', to }, WAIT]));
  const doors = [...new Set(reach.flatMap((cell) => cellsWithin(run.queries.cells, cell, 1)))].filter(
    (door) => isShutDoor(run.queries.cells, door),
  );
  const exits = doors.map((door) => ({ type: 'enter', door })).filter((command) => run.preview(command).ok);
  if (status.stairsOpen && reach.some((cell) => isStairsDown(run.queries.cells, cell))) return true;
  return [...walks, ...[...run.queries.openings(), ...exits].map((command) => [command])].some((turn) => {
    const copy = Run.restore(snapshot);
    const vigour = () => copy.world.hero.health + copy.world.hero.behaviour.stats.spareHealth;
    const before = vigour();
    for (const command of turn) copy.send(command);
    return vigour() >= before;
  });
}

/** On the floor as it now is, with every door open, the stairs can be reached; and so can every foe of a shut room. */
function checkWayOn({ world: { map, ground, hero, floor, monsters } }, where) {
  const words = ground.cells.words.map((word, cell) =>
    terrainAt(ground.cells, cell).blank ? map.cells.words[cell] : word,
  );
  const whole = { ...ground.cells, words };
  const reach = () => new Set(new Ground(whole).search('scaling').flood(hero.cell, { speed: Infinity }));
  if (floor.fight) {
    const inside = reach();
    expect(
      monsters.holding('solid').filter(({ cell }) => !inside.has(cell)),
      `${where} A foe is out of reach.`,
    ).toEqual([]);
  }
  for (const cell of words.keys()) if (isShutDoor(whole, cell)) writeLayer(whole, cell, LAYERS.feature, 0);
  expect(
    [...reach()].some((cell) => isStairsDown(whole, cell)),
    `${where} The stairs are cut off.`,
  ).toBe(true);
}
