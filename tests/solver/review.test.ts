import { expect, test } from 'vitest';
import { wayOutHeadline } from '../../src/ui/parts/solver/wording';
import { playAndRecord } from '../../workers/bots/record';
import { readMapDocument } from '../../workers/formats/map-reader';
import { originOf, takeStep, wholeStep } from '../../workers/recording/recorder';
import { Run } from '../../workers/run';
import { reviewOf } from '../../workers/solver/review';
import { runFrom, sendAll } from '../../workers/solver/start';
import { survives } from '../fixtures/way-out';

const WAIT = { type: 'wait' };
const move = (to) => ({ type: 'move', to });
const foe = (column, kind, state, row = 0) => ({ at: [column, row], kind, state });

/** The recording of these commands, and of waits until the hero, who has 1 health, is dead. */
function fatalRun(terrain, units, commands = []) {
  const level = readMapDocument({
    format: 'hexdelve-map',
    version: 1,
    terrain,
    units,
    hero: { health: 1, items: [] },
  });
  const run = Run.start({ seed: 'map', level });
  const steps = [wholeStep(run, run.openingCues), ...commands.map((command) => takeStep(run, command).value)];
  while (!run.state.ending) steps.push(takeStep(run, WAIT).value);
  return { ...originOf(run, level), steps };
}

test('it finds the last turn with a way out, and that line survives in the real game', () => {
  // The hero walks into a dead end, where a Warden cannot be pushed out of the way.
  const recording = fatalRun(['...<....>', '####.....', '####.....'], [foe(5, 'warden', 'hunt')], [move(0)]);
  const { postMortem } = reviewOf(recording);
  const { turn, horizon, wayOut, hopeless, undecided } = postMortem;
  expect(wayOut.turn).toBeLessThan(turn);
  expect([hopeless.length, undecided]).toEqual([turn - wayOut.turn, []]);
  const run = runFrom(wayOut.start);
  sendAll(run, wayOut.line);
  expect(run.state).toMatchObject({ turn: horizon + 1, ending: null });
});

test('where there was none, it says how far back it looked', () => {
  const { postMortem } = reviewOf(fatalRun(['<.>'], [foe(1, 'warden', 'windUp')]));
  expect([postMortem.wayOut, postMortem.hopeless]).toEqual([null, [1]]);
  expect(wayOutHeadline(postMortem)).toBe(
    'There was no way out, from turn 1 on. The solver did not look further back.',
  );
  expect(wayOutHeadline({ ...postMortem, hopeless: [], undecided: [1] })).toMatch(/^The solver gave up/);
});

test.each([
  ['the stairs', ['##<.#', '##>##'], 'descend'],
  ['a room', ['#<.######', '#+#######', '#.......#', '#......>#', '#########'], 'enter'],
])('a way out may use %s', (_name, terrain, type) => {
  const isRoom = type === 'enter';
  const units = [foe(isRoom ? 2 : 3, 'warden', 'windUp'), ...(isRoom ? [foe(7, 'guard', 'asleep', 2)] : [])];
  const { postMortem } = reviewOf(fatalRun(terrain, units));
  expect(postMortem.wayOut.line.map((command) => command.type)).toContain(type);
  expect(survives(postMortem)).toBe(true);
});

test('every way out of a bot’s death holds in the real game', () => {
  const found = [];
  for (let seed = 1; seed <= 8; seed++) {
    const { recording } = playAndRecord(Run.start({ seed: `${seed}` }), 'random');
    const { postMortem } = reviewOf(recording);
    if (postMortem.wayOut) found.push(survives(postMortem));
  }
  expect(found.length).toBeGreaterThan(4);
  expect(found).not.toContain(false);
});

test('a run that today’s rules play otherwise is refused', () => {
  const recording = fatalRun(['<.>'], [foe(1, 'warden', 'windUp')]);
  expect(() => reviewOf({ ...recording, hero: 'corsair' })).toThrow('rules have changed');
});
