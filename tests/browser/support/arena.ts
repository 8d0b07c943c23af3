import { inject } from 'vitest';
import { drawnMap } from '../../fixtures/drawn-map';
import { loadRun } from './load-run';
import { Player } from './player';

/** A guard stands with his back to a chasm. */
const BRINK = `
# # # # # # # #
 # . . . . : : #
# < . a b g : #
 # . . . . : : #
# . > . . . . #
 # # # # # # # #`;

export const { cells: BRINK_CELLS, at: BRINK_AT } = drawnMap(BRINK);

const ON_THE_BRINK = { cells: BRINK_CELLS, units: [{ cell: BRINK_AT.g[0], facing: 1, kind: 'guard' }] };

/** Opens the page, and starts a game of one floor: the brink, unless another level is given. */
export async function enterArena(open, { query = '', level = ON_THE_BRINK, ...options } = {}) {
  const player = new Player(await open(`${inject('game')}?seed=arena${query}`, options));
  await player.ready();
  await player.page.evaluate(
    async ({ cells, ...rest }) => {
      hexdelve.settings.value = { ...hexdelve.settings.value, pace: 10 };
      const level = { ...rest, cells: { ...cells, words: Uint32Array.from(cells.words) } };
      await hexdelve.go({ mode: 'play', seed: 'arena', level });
    },
    { ...level, cells: { ...level.cells, words: [...level.cells.words] } },
  );
  await player.ready();
  return player;
}

/** Opens the page on a run that was set up here, which may have what no map can: a purse, or omens. */
export async function enterRun(open, run, { query = '', ...options } = {}) {
  const player = new Player(await open(`${inject('game')}?${query}`, options));
  await player.button('Play');
  await loadRun(player, run);
  return player;
}
