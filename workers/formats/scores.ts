import * as v from 'valibot';
import { dailyOf } from '../../src/shared/daily';
import {
  DEPTH,
  DIFFICULTY,
  ENDING,
  listOf,
  MAX_AMOUNT,
  MERITS,
  NAME,
  oneOf,
  type Schema,
  setOf,
  TEXT,
  validated,
  whole,
} from '../../src/shared/protocol/schemas';
import {
  type Day,
  type EarnedFeat,
  PEEKS,
  type Scorecard,
  type Scores,
} from '../../src/shared/protocol/scores';
import type { Merits, Scored } from '../../src/shared/score';
import { type Document, type Format, stamped, upgraded } from './file';
import { withEdition } from './migrations/first-edition';
import { OBJECT } from './recording';

/** Version 1 had no feats. Scorecards are also stored alone, with no version, so `SCORECARD` migrates each as it is read. */
export const SCORES_FORMAT: Format = {
  name: 'hexdelve-scores',
  migrations: [(document) => ({ ...document, feats: [] })],
};

export const SCORECARD: Schema<Scorecard> = v.pipe(
  OBJECT,
  v.transform(withEdition),
  v.object({
    id: v.nullable(v.pipe(TEXT, v.nonEmpty('must not be empty'))),
    seed: TEXT,
    hero: NAME,
    twist: v.optional(NAME),
    difficulty: DIFFICULTY,
    depth: DEPTH,
    turn: whole(),
    ending: v.nullable(ENDING),
    merits: MERITS,
  }),
);

export const DAY: Schema<Day> = v.object({
  seed: v.pipe(
    TEXT,
    v.check((seed) => dailyOf(seed) !== undefined, 'is not the seed of a daily'),
  ),
  attempt: v.nullable(SCORECARD),
  peeks: setOf(oneOf(PEEKS, 'a way to look at a daily')),
});

export const EARNED_FEAT: Schema<EarnedFeat> = v.object({ name: NAME, run: TEXT });

/** A daily on every day for 27 years. */
const MAX_DAYS = 10_000;
const SCORES = v.object({
  bests: listOf(SCORECARD, MAX_AMOUNT),
  days: listOf(DAY, MAX_DAYS),
  feats: listOf(EARNED_FEAT, MAX_AMOUNT),
});
const RUN_SCORING = v.object({ merits: v.optional(MERITS), daily: v.optional(DAY) });

/** What Export adds to a run file or a recording. A run file's `merits` are in its state, and `daily` goes only with a first attempt. */
export interface RunScoring {
  readonly merits?: Merits;
  readonly daily?: Day;
}

export function scoresDocument({ bests, days, feats }: Scores): Document {
  return stamped(SCORES_FORMAT, { bests, days, feats });
}

export function readScores(document: Document): Scores {
  return validated(SCORES, upgraded(SCORES_FORMAT, document));
}

/** `run` says how far the document's run had got. */
export function scoringIn({ merits, daily }: Document, run: Omit<Scored, 'merits'>): RunScoring {
  return validated(RUN_SCORING, withEdition({ ...run, merits, daily }));
}
