import assert from 'node:assert/strict';
import { readRun } from '../../workers/formats/run-file';
import { throughJson } from '../fixtures/recorded-run';
import { race } from './measure';
import { importRelease } from './release';
import { reportRatio } from './report';

const SEEDS = ['201', '202', '203'];
/** One position is taken from every so many in which an attack is marked. */
const SPACING = 4;

const release = await importRelease({
  Run: 'workers/run',
  play: 'workers/bots/play',
  runDocument: 'workers/formats/run-file',
});

// Real fights, as the release's bot met them, opened by both versions.
const snapshots = SEEDS.flatMap((seed) => {
  const [run, taken] = [release.Run.start({ seed }), []];
  release.play(run, 'careful', () => run.queries.view.marks.length > 0 && taken.push(run.snapshot()));
  return taken.filter((_snapshot, index) => index % SPACING === 0);
});
const tried = snapshots.flatMap((snapshot) => {
  const released = release.Run.restore(snapshot).queries;
  const { queries } = readRun(throughJson(release.runDocument(snapshot)));
  const commands = [{ type: 'wait' }, ...released.openings()].filter((command) => queries.plan(command).ok);
  return commands.map((command) => ({ released, queries, command }));
});

// The rules have changed since, so only the turns that both versions end alike are the same work.
const turns = tried.filter(({ released, queries, command }) => {
  const [then, now] = [
    released.forecast([command], (next) => next.view),
    queries.forecast([command], (next) => next.view),
  ];
  return then.hero.health === now.hero.health && then.status.turn === now.status.turn;
});
assert.ok(turns.length > tried.length / 2);
console.log(
  `${tried.length} turns from ${snapshots.length} fights. The ${turns.length} that leave the hero with the same health are timed.`,
);

const { ours, theirs } = race(
  {
    ours: () => turns.map(({ queries, command }) => queries.forecast([command], () => null)),
    theirs: () => turns.map(({ released, command }) => released.forecast([command], () => null)),
  },
  { budgetMs: 6000 },
);
reportRatio('A whole turn, simulated', {
  ours: ours.ms / turns.length,
  peer: theirs.ms / turns.length,
  peerName: 'version 0.2.0',
  target: 2,
});
