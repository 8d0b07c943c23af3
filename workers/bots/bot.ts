import { isGuardian } from '../../src/shared/content/monsters';
import type { Command } from '../../src/shared/protocol/commands';
import { foesOf, type MonsterView, type View } from '../../src/shared/protocol/view';
import type { PlayerQueries } from '../game/queries/player-queries';

/** What a bot may know, which is what a player can: the screen, and what hovering would show. */
export interface Seat {
  readonly view: View;
  readonly queries: PlayerQueries;
  /** The solver's line through the room that the hero is shut in, which no player is shown until afterwards. */
  solve?(): readonly Command[];
}

export interface Bot {
  next(seat: Seat): Command;
}

export const POLICIES = ['expert', 'careful', 'hasty', 'brawler', 'random'] as const;
export type Policy = (typeof POLICIES)[number];

/** All the foes of a shut room. In a hall, those that have noticed the hero, if any have. */
export function foesFaced(view: View): MonsterView[] {
  const foes = foesOf(view);
  const aware = foes.filter(({ state }) => state !== 'asleep' && state !== 'patrol');
  return view.status.fight || aware.length === 0 ? foes : aware;
}

export function facesGuardian(view: View): boolean {
  return foesOf(view).some(isGuardian);
}
