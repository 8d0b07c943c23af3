import assert from 'node:assert/strict';
import { readRun } from '../../workers/formats/run-file';
import { look } from '../../workers/game/rules/perception/look';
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

/** `prepare` is given each fight as this version opens it. */
function compare(label, prepare, target) {
  const tried = snapshots.flatMap((snapshot) => {
    const released = release.Run.restore(snapshot).queries;
    const { queries, world } = readRun(throughJson(release.runDocument(snapshot)));
    prepare(world);
    const commands = [{ type: 'wait' }, ...released.openings()].filter((command) => queries.plan(command).ok);
    return commands.map((command) => ({ released, queries, command }));
  });

  // The rules have changed since, so only the turns that both versions end alike are the same work.
  const turns = tried.filter(({ released, queries, command }) => {
    const [then, now] = [released, queries].map((asked) => asked.forecast([command], (next) => next.view));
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
  reportRatio(label, {
    ours: ours.ms / turns.length,
    peer: theirs.ms / turns.length,
    peerName: 'version 0.2.0',
    target,
  });
}

// The release uncovers no ground in a simulated turn. This version uncovers none in a shut room, where most fights are.
compare(
  'A whole turn, simulated',
  ({ run }) => {
    run.ruleset = { ...run.ruleset, isRevealed: true };
  },
  2,
);
// In a hall it also looks around after each turn. The first look is not timed, since in play it comes before the fight.
compare('The same in a hall, with its look', look);
