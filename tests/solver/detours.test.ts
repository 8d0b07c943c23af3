import { expect, test } from 'vitest';
import { lineOverlay, turnsIn, turnText } from '../../src/ui/parts/solver/line-drawing';
import { readMapDocument } from '../../workers/formats/map-reader';
import { Random } from '../../workers/random';
import { Budget } from '../../workers/solver/search';
import { solve } from '../../workers/solver/solve';
import { sendAll, startPuzzle } from '../../workers/solver/start';

const puzzleOf = (terrain, units) =>
  readMapDocument({
    format: 'hexdelve-map',
    version: 1,
    terrain,
    units,
    hero: { kind: 'wrestler', items: [] },
    goal: { turns: 2 },
  });
const guard = (at, state, facing) => ({ at, kind: 'guard', state, facing });

/** Whether a player wins who clicks these cells in each turn, and then takes the line's action. */
function winsBy(level, line, cellsOf) {
  const run = startPuzzle(level);
  const actions = line.filter(({ type }) => type !== 'move');
  for (const [index, turn] of turnsIn(line).entries()) {
    for (const to of turn.walks ? cellsOf(turn) : []) run.send({ type: 'move', to });
    run.send(actions[index]);
  }
  return run.state.ending?.result === 'won';
}

function drawnWay(turn) {
  const [drawn] = lineOverlay([turn]).lines;
  return drawn?.cells ?? [turn.stand];
}

test.each([
  [
    'decides whether a patrol sees the hero',
    [':...O', '..O..', 'O....', '...<:'],
    guard([3, 2], 'patrol', 210),
  ],
  ['decides where a hunter goes to look', ['.....', '..O.O', '...:.', '<..O.'], guard([3, 0], 'hunt', 330)],
])('a way round that %s is found, drawn and told', (_name, terrain, unit) => {
  const level = puzzleOf(terrain, [unit]);
  const { line } = solve(startPuzzle(level));
  expect(winsBy(level, line, drawnWay)).toBe(true);
  expect(winsBy(level, line, ({ stand }) => [stand])).toBe(false);
  expect(turnText(turnsIn(line)[0], level.cells)).toMatch(/^Step to \d.*, then to \d/);
});

test('among pillars, every line wins in the real game, both as sent and as drawn', () => {
  let lines = 0;
  for (let room = 0; room < 40; room++) {
    const random = Random.named('detours', room);
    const glyphs = Array.from({ length: 20 }, () => random.pick([...'........OO:']));
    const [start, ...posts] = random.shuffled([...glyphs.keys()]).slice(0, random.between(2, 3));
    for (const cell of posts) glyphs[cell] = '.';
    glyphs[start] = '<';
    const state = random.pick(['patrol', 'hunt']);
    const units = posts.map((cell) =>
      guard([cell % 5, Math.floor(cell / 5)], state, 30 + 60 * random.between(0, 5)),
    );
    const level = puzzleOf(glyphs.join('').match(/.{5}/g), units);
    const run = startPuzzle(level);
    const { line } = solve(run, { budget: new Budget(2000), enough: 1 });
    if (!line) continue;
    lines++;
    sendAll(run, line);
    expect([run.state.ending?.result, winsBy(level, line, drawnWay)], `room ${room}`).toEqual(['won', true]);
  }
  expect(lines).toBeGreaterThan(10);
});
