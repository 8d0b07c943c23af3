import assert from 'node:assert/strict';
import { isWalkable, terrainAt } from '../../src/shared/grid/cells';
import { cellsWithin, distance } from '../../src/shared/grid/hex';
import { CONTENT } from '../../workers/content/content';
import { generateFloor } from '../../workers/dungeon/generate';
import { admit, createMonster } from '../../workers/game/ai/mind';
import { beginRun } from '../../workers/game/rules/dungeon/floors';
import { look } from '../../workers/game/rules/perception/look';
import { heroSees, place } from '../../workers/game/state/world';
import { Run } from '../../workers/run';
import { percentile, timed } from './measure';
import { reportFigure } from './report';

const FOES = ['guard', 'hound', 'archer', 'ram', 'lobber', 'lancer', 'weaver', 'ooze', 'warden', 'climber'];
const FLOORS = 30;
const WARM_UP_FLOORS = 10;

/** The hero in the most open place of a generated floor, with ten foes in sight that have had a turn to close in. */
function ambush(seed) {
  const { cells } = generateFloor({ seed, depth: 5 });
  const world = beginRun(CONTENT, seed, { hero: 'delver', level: { cells, units: [] } });
  const openRound = (cell) => cellsWithin(cells, cell, 4).filter((near) => isWalkable(cells, near));
  const floors = [...cells.words.keys()].filter((cell) => terrainAt(cells, cell).isBareFloor);
  place(world, world.hero, floors.sort((one, other) => openRound(other).length - openRound(one).length)[0]);
  look(world);
  const posts = openRound(world.hero.cell).filter(
    (cell) => distance(cells, cell, world.hero.cell) > 1 && heroSees(world, cell),
  );
  if (posts.length < FOES.length) return [];
  for (const [index, kind] of FOES.entries())
    admit(world, createMonster(kind, posts[Math.floor((index * posts.length) / FOES.length)], 0), 'hunt');
  const run = new Run(world);
  run.send({ type: 'wait' });
  return [run];
}

/** Each hover that leads to an action or a walk, timed once, as the page asks it. */
function hoverTimes(run) {
  const { reach, hero } = run.queries.view;
  const walks = reach.flatMap((to) => (to === hero.cell ? [] : { type: 'move', to }));
  return [{ type: 'wait' }, ...walks, ...run.queries.openings()].map((command) => {
    const { ms, result } = timed(() => run.preview(command).ok && run.forecast(command).ok);
    assert.ok(result);
    return ms;
  });
}

const runs = Array.from({ length: WARM_UP_FLOORS + FLOORS }, (_, seed) => ambush(`${seed}`)).flat();
const times = runs.map(hoverTimes).slice(WARM_UP_FLOORS).flat();
reportFigure('A preview with its forecast, ten foes, 99th percentile', {
  value: percentile(times, 99),
  budget: 8,
  note: `median ${percentile(times, 50).toFixed(2)} ms, of ${times.length}`,
});
