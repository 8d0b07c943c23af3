import * as v from 'valibot';
import { dailyOf } from '../daily';
import { DEPTH, DIFFICULTY, ENDING, MERITS, NAME, oneOf, setOf, TEXT, TRUTH, whole } from './schemas';

// What the browser keeps of runs and scores. The types in `library.ts` and `scores.ts` follow from these.

/** A scored run in brief. It outlasts the run itself. */
export const SCORECARD = v.object({
  /** The run's. A daily's attempt loses it when the run is deleted, so that no other can carry it on. */
  id: v.nullable(v.pipe(TEXT, v.nonEmpty('must not be empty'))),
  seed: TEXT,
  hero: NAME,
  kit: v.optional(NAME),
  /** Only on a daily's seed. */
  twist: v.optional(NAME),
  difficulty: DIFFICULTY,
  depth: DEPTH,
  turn: whole(),
  ending: v.nullable(ENDING),
  merits: MERITS,
});

export const RUN_SUMMARY = v.object({
  ...SCORECARD.entries,
  id: TEXT,
  /** Missing for a run that has no score, such as a recording that came without them. */
  merits: v.optional(MERITS),
  /** It is played on a workshop map, and not on its seed's floors. */
  isMap: TRUTH,
  /** False for a finished run, and for a recording that came without its state. */
  canResume: TRUTH,
  /** Milliseconds since 1970. */
  playedAt: v.number(),
  /** It came from a file and has not been played since, so it is resumed unasked only if no other run can be. */
  isSetAside: v.optional(TRUTH),
});

/** What the player has done with one daily. */
export const DAY = v.object({
  seed: v.pipe(
    TEXT,
    v.check((seed) => dailyOf(seed) !== undefined, 'is not the seed of a daily'),
  ),
  /** The first, as far as it has got. */
  attempt: v.nullable(SCORECARD),
  /** The ways in which its floors were seen outside the attempt, before that was over. */
  peeks: setOf(oneOf(['workshop', 'otherRun'], 'a way to look at a daily')),
});

/** `run` is the id of the run that first earned it. A feat that the table lacks is still kept. */
export const EARNED_FEAT = v.object({ name: NAME, run: TEXT });
