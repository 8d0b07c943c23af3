import type { Command } from '../../src/shared/protocol/commands';
import type { View } from '../../src/shared/protocol/view';
import type { PlayerQueries } from '../game/queries/player-queries';

/** A player's place at the game: what is on screen, and what hovering would show. */
export interface Seat {
  readonly view: View;
  readonly queries: PlayerQueries;
}

export interface Bot {
  next(seat: Seat): Command;
}

export const POLICIES = ['careful', 'hasty', 'brawler', 'runner', 'camper', 'random'] as const;
export type Policy = (typeof POLICIES)[number];
