import { RELIC_NAMES, RELICS } from '../../../src/shared/content/relics';
import { isWalkable } from '../../../src/shared/grid/cells';
import { Run } from '../../../workers/run';
import { CARD } from '../../fixtures/card';
import { scenario, windingUp } from '../../fixtures/scenario';

const HALL = `
# # # # # # # # # # # # # # #
 # . . . . . . h . . . . . . #
# . . . . . . . . . . . . . #
 # . . . . . . . . K . . . . #
# . . . . . g . . . . . . . #
 # a1 1 1 . . . @ g . . . . h #
# 1 1 1 . . . . . . . . . . #
 # . . . . . s . . . r . . . #
# . . . . . . . . : : . . . #
 # . . . h . . . . . . . l . #
# # # # # # # # # # # # # # #`;

/** The most that the HUD must hold: ten foes with a guardian, seven actions and Wait, four items, twelve relics, a card of 18 rooms and par. */
export function crowdedRun() {
  const others = RELIC_NAMES.filter((name) => !RELICS[name].teaches)
    .filter((_, index) => index % 3 === 0)
    .slice(0, 10);
  const { run, world } = scenario(HALL, {
    g: windingUp(),
    a: windingUp('archer'),
    K: 'barrowKing',
    h: 'hound',
    s: 'shieldbearer',
    r: 'ram',
    l: 'lobber',
    hero: 'wrestler',
    relics: ['grapnel', 'barb', ...others],
    items: ['mend', 'firepot', 'gale', 'lure'],
    shards: 128,
    omen: 'bloodMoon',
  });
  const rooms = [0, 3, 6].flatMap((above) => CARD.map((room) => ({ ...room, depth: room.depth + above })));
  world.run.merits = { ...world.run.merits, rooms };
  const { cells } = world.ground;
  // A scenario puts its stairs in a row of their own, below the hall.
  const hallRows = HALL.trim().split('\n').length;
  world.floor.fight = {
    cells: [...cells.words.keys()].filter(
      (cell) => isWalkable(cells, cell) && cell < hallRows * cells.columns,
    ),
    firstTurn: world.run.turn,
    guardian: true,
    par: null,
    hurt: false,
  };
  return Run.restore(run.snapshot());
}
