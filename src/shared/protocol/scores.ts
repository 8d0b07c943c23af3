import type { FeatName } from '../content/feats';
import { EDITION } from '../score';
import type { DAY, EARNED_FEAT, SCORECARD } from './library-schema';
import type { Output } from './schemas';

export type Scorecard = Output<typeof SCORECARD>;
export type Day = Output<typeof DAY>;
export type Peek = Day['peeks'][number];
export type EarnedFeat = Output<typeof EARNED_FEAT>;

export interface Scores {
  /** At most one for each edition, hero and difficulty. */
  readonly bests: readonly Scorecard[];
  readonly days: readonly Day[];
  readonly feats: readonly EarnedFeat[];
}

export const NO_SCORES: Scores = { bests: [], days: [], feats: [] };

/** A run beside the scores that bear on it. */
export interface Standing {
  readonly run: Scorecard;
  /** Of its edition, hero and difficulty. A run with a twist or a kit is not compared with that. */
  readonly best?: Scorecard;
  /** Only on a daily's seed. */
  readonly day?: Day;
  /** The feats that this run was the first to earn. */
  readonly earned: readonly FeatName[];
  /** Of the feats still to be earned, the one that this run has got furthest with. */
  readonly nearest?: { readonly name: FeatName; readonly count: number };
}

export function bestOf(
  { bests }: Scores,
  { hero, difficulty }: Pick<Scorecard, 'hero' | 'difficulty'>,
  edition = EDITION,
): Scorecard | undefined {
  return bests.find(
    (best) => best.hero === hero && best.difficulty === difficulty && best.merits.edition === edition,
  );
}

export function earningOf({ feats }: Scores, name: string): EarnedFeat | undefined {
  return feats.find((feat) => feat.name === name);
}

export function dayOf({ days }: Scores, seed: string): Day | undefined {
  return days.find((day) => day.seed === seed);
}

/** Whether an attempt's result can no longer change. */
export function isOver({ ending, id }: Scorecard): boolean {
  return ending !== null || id === null;
}
