import assert from 'node:assert/strict';
import { GRADES } from '../../src/shared/protocol/puzzle';
import { play } from '../../workers/bots/play';
import { Run } from '../../workers/run';
import { generatePuzzle } from '../../workers/solver/generate';
import { lineThroughRoom } from '../../workers/solver/par';
import { Budget } from '../../workers/solver/search';
import { solve } from '../../workers/solver/solve';
import { sendAll, startPuzzle } from '../../workers/solver/start';
import { median, percentile, timed } from './measure';
import { reportFigure } from './report';

const SEEDS = 30;
const FIGHTS = 100;
/** Far past what a puzzle takes. */
const POSITIONS = 50_000;

/** The rooms of bots' runs, searched as their doors shut. */
function searchesForPar() {
  const searches = [];
  for (let seed = 0; searches.length < FIGHTS; seed++) {
    const run = Run.start({ seed: `${seed}` });
    play(run, 'hasty', ({ type }, _update, { status }) => {
      if (type === 'enter' && status.fight?.par) searches.push(timed(() => lineThroughRoom(run.world)));
    });
  }
  return searches.slice(0, FIGHTS);
}

function report(label, results, budget, note = '') {
  const times = results.map(({ ms }) => ms);
  reportFigure(`${label}, 90th percentile`, {
    value: percentile(times, 90),
    budget,
    note: `median ${median(times).toFixed(0)} ms, of ${times.length}${note}`,
  });
}

function reportSolving(label, levels) {
  const results = levels.map((level) =>
    timed(() => solve(startPuzzle(level), { budget: new Budget(POSITIONS) })),
  );
  for (const [place, { result }] of results.entries()) {
    const run = startPuzzle(levels[place]);
    sendAll(run, result.line ?? []);
    assert.equal(run.state.ending?.result === 'won', result.solved === true);
  }
  const positions = percentile(
    results.map(({ result }) => result.positions),
    90,
  );
  const givenUp = results.filter(({ result }) => result.gaveUp).length;
  report(label, results, 100, `; ${positions} positions; ${givenUp} given up at ${POSITIONS}`);
}

generatePuzzle('warm-up', 'medium');
const puzzles = GRADES.flatMap((grade) => {
  const made = Array.from({ length: SEEDS }, (_, seed) => timed(() => generatePuzzle(`${seed}`, grade)));
  report(`Making a puzzle, ${grade}`, made, 1000);
  return made.map(({ result }) => result);
});
reportSolving(
  'Solving three turns, puzzles',
  puzzles.filter(({ goal }) => goal.turns === 3),
);
report('Working out par', searchesForPar(), 100);
