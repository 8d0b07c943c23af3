import { RELIC_NAMES, RELICS } from '../../../src/shared/content/relics';
import { Run } from '../../../workers/run';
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

/** The most that the HUD must hold: ten foes with a guardian, seven actions and Wait, four items and twelve relics. */
export function crowdedRun() {
  const others = RELIC_NAMES.filter((name) => !RELICS[name].teaches)
    .filter((_, index) => index % 3 === 0)
    .slice(0, 10);
  const { run } = scenario(HALL, {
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
  return Run.restore(run.snapshot());
}
