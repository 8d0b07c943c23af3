import { FEAT_NAMES, FEATS, featsDone } from '../../src/shared/content/feats';
import { dailyOf } from '../../src/shared/daily';
import type { RunSummary } from '../../src/shared/protocol/library';
import {
  bestOf,
  type Day,
  dayOf,
  type EarnedFeat,
  earningOf,
  isOver,
  type Peek,
  type Scorecard,
  type Scores,
  type Standing,
} from '../../src/shared/protocol/scores';
import { scoreOf } from '../../src/shared/score';

// What counts as a best, as a daily's first attempt and as a feat earned. Each function returns new scores.

/** Null for a run that has no score: one on a workshop map, or a recording that came without its counts. */
function scorecardOf(run: RunSummary): Scorecard | null {
  const { id, seed, hero, kit, twist, difficulty, depth, turn, ending, merits, isMap } = run;
  return merits && !isMap ? { id, seed, hero, kit, twist, difficulty, depth, turn, ending, merits } : null;
}

/** After a command of this run. */
export function withPlayed(scores: Scores, run: RunSummary): Scores {
  const attempt = scorecardOf(run);
  const scored =
    attempt && isFirstAttempt(scores, attempt)
      ? withDay(scores, { seed: run.seed, attempt, peeks: [] })
      : withOtherRun(scores, run);
  return featsDone(run.featCounts)
    .map((name) => ({ name, run: run.id }))
    .reduce(withFeat, scored);
}

/** After the import of this run. `daily` is what its file says of it, if it was a first attempt. */
export function withImported(scores: Scores, run: RunSummary, daily: Day | undefined): Scores {
  const known = dayOf(scores, run.seed)?.attempt;
  return daily && (!known || known.id === daily.attempt?.id)
    ? withDay(scores, daily)
    : withOtherRun(scores, run);
}

export function withDeleted(scores: Scores, id: string): Scores {
  const closed = (day: Day): Day =>
    day.attempt?.id === id ? { ...day, attempt: { ...day.attempt, id: null } } : day;
  return { ...scores, days: scores.days.map(closed) };
}

export function withPeek(scores: Scores, seed: string, peek: Peek): Scores {
  return dailyOf(seed) ? withDay(scores, { seed, attempt: null, peeks: [peek] }) : scores;
}

/** Keeps the higher of each best, the attempt that was here first, and the feats of both. */
export function merged(scores: Scores, { bests, days, feats }: Scores): Scores {
  return feats.reduce(withFeat, days.reduce(withDay, bests.reduce(withBest, scores)));
}

/** Whether this attempt can be the day's: the day has none, or has the same one and no later play of it. */
export function carriesOn(scores: Scores, { seed, attempt }: Day): boolean {
  const known = dayOf(scores, seed)?.attempt;
  if (!known) return true;
  return (
    known.id === attempt?.id && (attempt.ending !== null || (!known.ending && attempt.turn >= known.turn))
  );
}

/** A first attempt is shown as one even before its first command. */
export function standingOf(scores: Scores, summary: RunSummary): Standing | undefined {
  const run = scorecardOf(summary);
  if (!run) return undefined;
  const played = withPlayed(scores, summary);
  const earned = FEAT_NAMES.filter((name) => earningOf(played, name)?.run === summary.id);
  const standing = { run, earned, nearest: nearestFeat(played, summary) };
  if (run.twist) return { ...standing, day: dayOf(played, run.seed) };
  return run.kit ? standing : { ...standing, best: bestOf(scores, run, run.merits.edition) };
}

/** Of two that are as near, the easier. */
function nearestFeat(scores: Scores, { featCounts }: RunSummary): Standing['nearest'] {
  if (!featCounts) return undefined;
  return FEAT_NAMES.filter((name) => !earningOf(scores, name))
    .map((name) => ({ name, count: featCounts[name] }))
    .sort((one, other) => other.count / FEATS[other.name].goal - one.count / FEATS[one.name].goal)[0];
}

function withFeat(scores: Scores, feat: EarnedFeat): Scores {
  return earningOf(scores, feat.name) ? scores : { ...scores, feats: [...scores.feats, feat] };
}

function isFirstAttempt(scores: Scores, { id, seed, hero, difficulty, twist }: Scorecard): boolean {
  const [daily, attempt] = [dailyOf(seed), dayOf(scores, seed)?.attempt];
  if (attempt) return attempt.id === id;
  return twist !== undefined && hero === daily?.hero && difficulty === daily.difficulty;
}

/** Any run but a first attempt. */
function withOtherRun(scores: Scores, run: RunSummary): Scores {
  if (run.isMap) return scores;
  const card = scorecardOf(run);
  const isRanked = card?.ending && !card.twist && !card.kit;
  return withPeek(isRanked ? withBest(scores, card) : scores, run.seed, 'otherRun');
}

function withBest(scores: Scores, run: Scorecard): Scores {
  const best = bestOf(scores, run, run.merits.edition);
  if (best && scoreOf(best).total >= scoreOf(run).total) return scores;
  return { ...scores, bests: [...scores.bests.filter((other) => other !== best), run] };
}

function withDay(scores: Scores, news: Day): Scores {
  const day = dayOf(scores, news.seed);
  if (day?.attempt && isOver(day.attempt)) return scores;
  const peeks = [...new Set([...(day?.peeks ?? []), ...news.peeks])];
  const attempt = day && !carriesOn(scores, news) ? day.attempt : news.attempt;
  return { ...scores, days: [...scores.days.filter((other) => other !== day), { ...news, attempt, peeks }] };
}
