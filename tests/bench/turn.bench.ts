import assert from 'node:assert/strict';
import { createCells, isWalkable } from '../../src/shared/grid/cells';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { play } from '../../workers/bots/play';
import { CONTENT } from '../../workers/content/content';
import { generateFloor } from '../../workers/dungeon/generate';
import { admit, createMonster } from '../../workers/game/ai/mind';
import { beginRun } from '../../workers/game/rules/dungeon/floors';
import { uncover } from '../../workers/game/rules/perception/look';
import { Random } from '../../workers/random';
import { Run } from '../../workers/run';
import { percentile, timed } from './measure';
import { reportFigure } from './report';

const HUNTERS = 1000;
const HUNTED_TURNS = 120;
/** The first turn builds the tables of step costs. */
const FIRST_TURNS = 1;

/** The milliseconds of each command that takes one turn or less, timed once. */
function turnTimes(start, commands) {
  const run = start();
  return commands.flatMap((command) => {
    const { turn } = run.state;
    const { ms, result } = timed(() => run.send(command));
    assert.ok(result.ok);
    // Taking the stairs makes a floor, and entering a room works out par. Each has a benchmark of its own.
    return ['descend', 'enter'].includes(command.type) || run.state.turn > turn + 1 ? [] : ms;
  });
}

const normal = ['101', '102', '103'].flatMap((seed) => {
  const commands = [];
  play(Run.start({ seed }), 'careful', (command) => commands.push(command));
  return turnTimes(() => Run.start({ seed }), commands);
});
reportFigure('A turn on a normal floor, 99th percentile', { value: percentile(normal, 99), budget: 2 });

function floorOf(side) {
  return generateFloor({ seed: 'turns', depth: 1, parameters: { columns: side, rows: side } });
}

function hunted(cells) {
  const world = beginRun(CONTENT, 'turns', { hero: 'delver', level: { cells, units: [] } });
  for (const cell of cells.words.keys()) uncover(world, cell);
  const open = [...cells.words.keys()].filter((cell) => isWalkable(cells, cell) && cell !== world.hero.cell);
  for (const cell of Random.named('hunters').shuffled(open).slice(0, HUNTERS)) {
    admit(world, createMonster('guard', cell, 0), 'hunt');
  }
  // Enough to last, so that the crowd round the hero is measured too.
  world.hero.health = 1e6;
  return new Run(world);
}

const { cells } = floorOf(256);
const waits = Array.from({ length: HUNTED_TURNS }, () => ({ type: 'wait' }));
const crowded = turnTimes(() => hunted(cells), waits).slice(FIRST_TURNS);
reportFigure('A turn with 1,000 hunters on 256², 99th percentile', {
  value: percentile(crowded, 99),
  budget: 16,
});

const level = floorOf(1024);
const vast = turnTimes(() => Run.start({ seed: 'turns', level }), waits).slice(FIRST_TURNS);
reportFigure('A turn on an inhabited 1024² map, 99th percentile', { value: percentile(vast, 99), budget: 2 });

/** Open ground with nothing on it to stop for. */
function plain(side) {
  const open = createCells({ shape: 'hex', columns: side, rows: side });
  open.words.fill(Terrain.floor);
  open.words[(side * side + side) / 2] = Terrain.stairsUp;
  open.words[0] = Terrain.stairsDown;
  return Run.start({ seed: 'turns', level: { cells: open, units: [] } });
}

const explorer = plain(1024);
const presses = Array.from(
  { length: 20 },
  () => timed(() => assert.ok(explorer.send({ type: 'explore' }).ok)).ms,
);
reportFigure('Explore on an open 1024² map, the slowest press', {
  value: Math.max(...presses.slice(FIRST_TURNS)),
  budget: 100,
  note: `the first, which builds the tables, ${presses[0].toFixed(0)} ms`,
});
