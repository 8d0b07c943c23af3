import { FEAT_NAMES, type FeatCounts, type FeatName } from '../../src/shared/content/feats';
import { type ClearedRoom, isMade, resultOf } from '../../src/shared/par';
import type { RunState } from '../game/state/run-state';

const CONQUEROR_DIFFICULTY = 5;

// These only read a run's state, so a feat cannot change how a run goes. A count may fall, but an earned feat is kept.
const MEASURES: Readonly<Record<FeatName, (run: RunState) => number>> = {
  onPace: ({ merits }) => merits.rooms.filter(isMade).length,
  gravity: ({ kills }) => kills.fall,
  wetFeet: ({ depth }) => depth,
  crossfire: ({ kills }) => kills.monster,
  clearout: ({ merits }) => merits.spree?.most ?? 0,
  overboard: ({ kills }) => kills.pit,
  arson: ({ kills }) => kills.fire,
  cleanHands: ({ kills, merits }) => (kills.weapon > 0 ? 0 : merits.rooms.length),
  untouched: ({ merits }) => longestStreak(merits.rooms, ({ hurt }) => !hurt),
  emptyPockets: ({ relics, merits }) =>
    relics.length > 0 ? 0 : merits.rooms.filter(({ guardian }) => guardian).length,
  medallist: ({ merits }) =>
    longestStreak(
      merits.rooms.filter(({ guardian }) => !guardian),
      (room) => resultOf(room) === 'under',
    ),
  conqueror: ({ ruleset, depth, ending }) =>
    ruleset.difficulty < CONQUEROR_DIFFICULTY ? 0 : depth - Number(ending?.result !== 'won'),
};

/** A run on a workshop map has none. */
export function featCountsOf(run: RunState): FeatCounts | undefined {
  if (run.ruleset.floors === 'map') return undefined;
  return Object.fromEntries(FEAT_NAMES.map((name) => [name, MEASURES[name](run)])) as FeatCounts;
}

function longestStreak(rooms: readonly ClearedRoom[], counts: (room: ClearedRoom) => boolean): number {
  let [streak, longest] = [0, 0];
  for (const room of rooms) {
    streak = counts(room) ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return longest;
}
