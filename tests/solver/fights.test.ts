import { beforeAll, expect, test } from 'vitest';
import { ITEM_NAMES } from '../../src/shared/content/items';
import { RELIC_NAMES } from '../../src/shared/content/relics';
import { applyPatch } from '../../src/shared/protocol/view';
import { play } from '../../workers/bots/play';
import { fightDocument, fightIn, readFightLink } from '../../workers/formats/fight';
import { packText } from '../../workers/formats/link-text';
import { readRecording, recordingDocument } from '../../workers/formats/recording';
import { readRun, runDocument } from '../../workers/formats/run-file';
import { originOf, stepOf, takeStep, wholeStep } from '../../workers/recording/recorder';
import { Run } from '../../workers/run';
import { Practice } from '../../workers/solver/practice-service';
import { SOLVER } from '../../workers/solver/solver-service';
import { painted } from '../fixtures/painted';
import { throughJson } from '../fixtures/recorded-run';
import { SHUT_ROOM } from '../fixtures/shut-room';

const ADDRESS = 'https://somebody.github.io/hexdelve/index.html?mode=puzzle#fight=';
const WAIT = { type: 'wait' };

/** What is seen of a fight, without the foes outside it. */
function sceneOf(run, cells) {
  const { hero, monsters, marks, floor, status, cells: ground } = applyPatch(null, run.wholeView());
  const words = cells.map((cell) => ground.words[cell]);
  return { hero, foes: monsters.filter(({ frozen }) => !frozen), marks, floor, fight: status.fight, words };
}

/** Every room of a whole run by a hero with health to spare, with each command given there and what was then seen. */
function roomsOf(setup) {
  const snapshot = Run.start(setup).snapshot();
  const run = Run.restore({ ...snapshot, hero: { ...snapshot.hero, health: 190, extraHealth: 190 } });
  const rooms = [];
  play(run, 'hasty', (command, update) => {
    const { fight } = stepOf(run, command, update);
    const cells = run.world.floor.fight?.cells;
    if (fight) rooms.push({ fight, ...run.world.floor.fight, opening: sceneOf(run, cells), turns: [] });
    else if (cells) rooms.at(-1).turns.push([command, sceneOf(run, cells)]);
  });
  return rooms;
}

let rooms;
beforeAll(() => {
  rooms = [
    { seed: '長'.repeat(60), hero: 'wrestler', difficulty: 5 },
    { seed: 'c', hero: 'corsair', difficulty: 2 },
  ].flatMap(roomsOf);
}, 120_000);

test('a link’s fight goes just as the run’s did, command by command', async () => {
  expect(rooms.length).toBeGreaterThan(30);
  for (const { fight, cells, opening, turns } of rooms) {
    const run = await readFightLink(await packText(fight));
    expect(sceneOf(run, cells)).toEqual(opening);
    for (const [command, scene] of turns) {
      run.send(command);
      expect(sceneOf(run, cells)).toEqual(scene);
    }
  }
});

test('a link fits in 2,000 characters, even with 15 relics and a full pack, and for a guardian', async () => {
  expect(rooms.filter(({ guardian }) => guardian).length).toBeGreaterThan(3);
  const lengths = [];
  for (const [place, { fight }] of rooms.entries()) {
    const some = (names, count) => [...names, ...names].slice(place % names.length).slice(0, count);
    const equipped = { ...fight.state.run, relics: some(RELIC_NAMES, 15), items: some(ITEM_NAMES, 4) };
    const laden = fightDocument(readRun({ ...fight, state: { ...fight.state, run: equipped } }));
    lengths.push((ADDRESS + (await packText(laden))).length);
  }
  expect(Math.max(...lengths)).toBeLessThanOrEqual(2000);
});

test('in practice each room has the par it had, and the solver’s line ends it unhurt, a turn under', async () => {
  const practice = new Practice();
  for (const room of rooms.filter((_room, place) => place % 5 === 0)) {
    const { start, par } = (await practice.loadFight(await packText(room.fight))).value;
    expect(par).toBe(room.par);
    if (par === null) continue;
    const { line, trace } = SOLVER.clearRoom(start).value;
    expect(trace.at(-1)).toMatchObject({ limit: par - 1, won: expect.toSatisfy((won) => won > 0) });
    const opened = applyPatch(null, practice.open(start, []).value.patch);
    const view = line.reduce((seen, command) => applyPatch(seen, practice.send(command).value.patch), opened);
    expect(view).toMatchObject({
      status: { ending: { result: 'won' } },
      card: [{ turns: par - 1, hurt: false }],
    });
    expect(practice.send(WAIT).reason).toBe('The run is over.');
  }
}, 120_000);

/** A run that has just entered a room, and its steps so far. */
function entered(options) {
  const { run, at } = painted(SHUT_ROOM, options);
  const steps = [wholeStep(run, [])];
  const send = (command) => steps.push(takeStep(run, command).value);
  send(run.aim({ cell: at.g }).value.command);
  return { run, steps, send };
}

test('a room is given only once it is cleared, and also by an exported recording', () => {
  const { run, steps, send } = entered();
  const { line } = SOLVER.clearRoom({ snapshot: run.snapshot() }).value;
  for (const command of line) {
    expect(() => fightIn(steps, 0)).toThrow('That room is not over yet.');
    send(command);
  }
  const exported = readRecording(throughJson(recordingDocument({ ...originOf(run), steps })));
  expect(fightIn(exported.steps, 0)).toEqual({ fight: steps[1].fight, hasEnded: false });
  expect(() => fightIn(steps, 1)).toThrow('has no room 2');
});

test('the room that the hero died in comes after the last on the card', () => {
  const { run, steps, send } = entered({ hero: { health: 1 } });
  while (!run.state.ending) send(WAIT);
  expect(fightIn(steps, 0)).toEqual({ fight: steps[1].fight, hasEnded: true });
});

test('a link’s par is worked out afresh', async () => {
  const { run, steps } = entered();
  const { fight } = throughJson(steps[1]);
  fight.state.floor.fight.par = 1;
  const { par } = (await new Practice().loadFight(await packText(fight))).value;
  expect([par, par > 1]).toEqual([run.world.floor.fight.par, true]);
});

test('a bad link is refused with its cause', async () => {
  const { fight } = entered().steps[1];
  const text = await packText(fight);
  const changed = (change) => {
    const copy = throughJson(fight);
    change(copy.state, copy);
    return packText(copy);
  };
  const cases = [
    [text.slice(0, -20), /damaged or cut short/],
    ['a'.repeat(30_001), /Its fight is longer than the limit of 30000 characters/],
    [packText({ padding: ' '.repeat(5_000_000) }), /Its fight is larger than the limit of 4 MiB/],
    [packText({ format: 'hexdelve-map', version: 1 }), /not a hexdelve-run file/],
    [packText(runDocument(painted(SHUT_ROOM).run.snapshot())), /not one room’s fight/],
    [changed((_state, document) => document.version++), /newer version/],
    [changed(({ run }) => run.relics.push('nothing')), /is not a relic/],
    [changed(({ hero }) => Object.assign(hero, { cell: 0 })), /inside a wall/],
    [changed(({ floor }) => floor.fight.cells.push(...Array(81).fill(0))), /limit of 81 cells/],
  ];
  for (const [link, reason] of cases)
    expect((await new Practice().loadFight(await link)).reason).toMatch(reason);
});
