import * as v from 'valibot';
import { DAY, EARNED_FEAT, SCORECARD } from '../../src/shared/protocol/library-schema';
import { listOf, MAX_AMOUNT, MERITS, type Output, validated } from '../../src/shared/protocol/schemas';
import type { Scores } from '../../src/shared/protocol/scores';
import type { Scored } from '../../src/shared/score';
import { type Document, type Format, OBJECT, stamped, upgraded } from './file';
import { withEdition } from './migrations/first-edition';

/** Version 1 had no feats. */
export const SCORES_FORMAT: Format = {
  name: 'hexdelve-scores',
  migrations: [(document) => ({ ...document, feats: [] })],
};

// Bests and days are also stored alone, with no version, so each is migrated as it is read.
export const STORED_BEST = v.pipe(OBJECT, v.transform(withEdition), SCORECARD);
export const STORED_DAY = v.pipe(OBJECT, v.transform(withEdition), DAY);

/** A daily on every day for 27 years. */
const MAX_DAYS = 10_000;
const SCORES = v.object({
  bests: listOf(STORED_BEST, MAX_AMOUNT),
  days: listOf(STORED_DAY, MAX_DAYS),
  feats: listOf(EARNED_FEAT, MAX_AMOUNT),
});
/** What Export adds to a run file or a recording. A run file's `merits` are in its state, and `daily` goes only with a first attempt. */
const RUN_SCORING = v.object({ merits: v.optional(MERITS), daily: v.optional(STORED_DAY) });

export function scoresDocument(scores: Scores): Document {
  return stamped(SCORES_FORMAT, scores);
}

export function readScores(document: Document): Scores {
  return validated(SCORES, upgraded(SCORES_FORMAT, document));
}

/** `run` says how far the document's run had got. */
export function scoringIn(document: Document, run: Omit<Scored, 'merits'>): Output<typeof RUN_SCORING> {
  return validated(RUN_SCORING, withEdition({ ...run, merits: document.merits, daily: document.daily }));
}
