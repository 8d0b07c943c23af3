import { HERO_NAMES, type HeroName } from './content/heroes';
import { TWIST_NAMES, type TwistName } from './content/twists';
import { dailySeed } from './seed';

const DAY_MS = 86_400_000;

/** How one day's dungeon is to be played. */
export interface Daily {
  readonly seed: string;
  readonly hero: HeroName;
  readonly difficulty: number;
  readonly twist: TwistName;
}

export function dailyOn(date: Date): Daily {
  const day = Math.floor(date.getTime() / DAY_MS);
  const inTurn = <Name>(names: readonly Name[]): Name => names.at(day % names.length) as Name;
  return { seed: dailySeed(date), hero: inTurn(HERO_NAMES), difficulty: 0, twist: inTurn(TWIST_NAMES) };
}

/** The daily whose seed this is, if any. The seed must be normalised. */
export function dailyOf(seed: string): Daily | undefined {
  const date = new Date(/^daily (\d{4}-\d\d-\d\d)$/.exec(seed)?.[1] ?? Number.NaN);
  // Some engines read 30 February as a day in March.
  return !Number.isNaN(date.getTime()) && dailySeed(date) === seed ? dailyOn(date) : undefined;
}
