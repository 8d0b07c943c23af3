import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { ITEM_NAMES } from '../../src/shared/content/items';
import { MONSTER_NAMES } from '../../src/shared/content/monsters';
import { REGION_NAMES } from '../../src/shared/content/regions';
import { RELIC_NAMES } from '../../src/shared/content/relics';
import { isWalkable, LAYERS, writeLayer } from '../../src/shared/grid/cells';
import { STARTING_STATES } from '../../src/shared/grid/level';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { attempt } from '../../src/shared/refusal';
import { recordingDocument } from '../../workers/formats/recording';
import { readRun, recordingIn, runDocument } from '../../workers/formats/run-file';
import { Random } from '../../workers/random';
import { originOf, takeStep, wholeStep } from '../../workers/recording/recorder';
import { Run } from '../../workers/run';
import { randomCells } from '../fixtures/random-map';
import { runFileOf, runIntoFight, throughJson } from '../fixtures/recorded-run';
import { sampleOr } from '../fixtures/sample';
import { scenario, windingUp } from '../fixtures/scenario';

function expectToReadBack(run, steps = [wholeStep(run, [])], level = undefined) {
  const file = throughJson(
    runDocument(run.snapshot(), recordingDocument({ ...originOf(run, level), steps })),
  );
  const restored = readRun(file);
  expect([restored.hash(), restored.wholeView()]).toEqual([run.hash(), run.wholeView()]);
  expect(recordingIn(file).steps).toEqual(throughJson(steps));
}

/** A small, crowded map with no wall round it. */
function openEdgedLevel(random) {
  const [columns, rows] = [random.between(3, 7), random.between(1, 6)];
  const features = { blocked: 20, raised: 30, cluttered: 10, walled: 3, roads: 10 };
  const cells = randomCells({ seed: random.between(0, 1e6), shape: 'hex', columns, rows, ...features });
  writeLayer(cells, 0, LAYERS.terrain, Terrain.stairsUp);
  writeLayer(cells, cells.words.length - 1, LAYERS.terrain, Terrain.stairsDown);
  const free = random.shuffled([...cells.words.keys()].filter((cell) => cell > 0 && isWalkable(cells, cell)));
  const units = free.slice(0, 5).map((cell) => ({
    cell,
    facing: 0,
    kind: random.pick(MONSTER_NAMES),
    state: random.pick(STARTING_STATES),
  }));
  const hero = {
    kind: random.pick(HERO_NAMES),
    health: 40,
    relics: random.shuffled(RELIC_NAMES).slice(0, 8),
    items: ITEM_NAMES,
  };
  return { cells, units, hero, region: random.pick(REGION_NAMES) };
}

test('whatever the game writes, on maps with open edges, it reads back', () => {
  let written = 0;
  const property = fc.property(fc.nat(), (seed) => {
    const random = Random.named('read back', seed);
    const level = openEdgedLevel(random);
    const { ok, value: run } = attempt(() => Run.start({ seed: 'map', level }));
    fc.pre(ok);
    const steps = [wholeStep(run, run.openingCues)];
    while (steps.length < 16 && !run.state.ending) {
      steps.push(takeStep(run, random.pick(run.queries.options())).value);
      expectToReadBack(run, steps, level);
      written++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: sampleOr(12, 60) });
  expect(written).toBeGreaterThan(sampleOr(100, 500));
});

test('a mark whose centre is pushed off the map reads back', () => {
  const game = scenario('@ . l .', { l: windingUp('lobber') });
  game.l.mark = { ...game.l.mark, centre: -1, cells: [] };
  expectToReadBack(new Run(game.world));
});

test('a run with 1,001 items reads back', () => {
  expectToReadBack(scenario('@ .', { items: Array(1001).fill('mend') }).run);
});

test('a relic that a file lists twice is held once', () => {
  const file = runFileOf(runIntoFight('sample'));
  file.state.run.relics = ['grapnel', 'grapnel'];
  file.recording.steps[0].patch.hero.relics = ['grapnel', 'grapnel'];
  expect(readRun(file).wholeView().hero).toMatchObject({ relics: ['grapnel'], actions: { length: 6 } });
  expect(recordingIn(file).steps[0].patch.hero.relics).toEqual(['grapnel']);
});
