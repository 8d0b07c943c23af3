import { inject } from 'vitest';
import { drawnMap } from '../../fixtures/drawn-map';
import { Player } from './player';

/** A guard, who keeps the stairs, stands with his back to a chasm. */
const BRINK = `
# # # # # # # #
 # . . . . : : #
# < . a b g : #
 # . . . . : : #
# . > . . . . #
 # # # # # # # #`;

export const { cells: BRINK_CELLS, at: BRINK_AT } = drawnMap(BRINK);

/** Opens the page, and starts a game of one floor on the brink. */
export async function enterArena(open, { query = '', ...options } = {}) {
  const player = new Player(await open(`${inject('game')}?seed=arena${query}`, options));
  await player.ready();
  const units = [{ cell: BRINK_AT.g[0], facing: 1, kind: 'guard' }];
  await player.page.evaluate(
    async (cells, placed) => {
      hexdelve.settings.value = { ...hexdelve.settings.value, pace: 10 };
      const level = { cells: { ...cells, words: Uint32Array.from(cells.words) }, units: placed };
      await hexdelve.go({ mode: 'play', seed: 'arena', level });
    },
    { ...BRINK_CELLS, words: [...BRINK_CELLS.words] },
    units,
  );
  await player.ready();
  return player;
}
