import * as v from 'valibot';
import { dailyOf } from '../../src/shared/daily';
import type { RunSummary } from '../../src/shared/protocol/library';
import { EARNED_FEAT } from '../../src/shared/protocol/library-schema';
import type { Schema } from '../../src/shared/protocol/schemas';
import type { Scores } from '../../src/shared/protocol/scores';
import { attemptAsync } from '../../src/shared/refusal';
import { normaliseSeed } from '../../src/shared/seed';
import { STORED_BEST, STORED_DAY } from '../formats/scores';
import type { Database, Writable } from './database';
import { withPeek } from './scorekeeping';

export type ScoreChange = (scores: Scores) => Scores;
type RunKind = Pick<RunSummary, 'seed' | 'hero' | 'difficulty' | 'merits'>;

// Each best, day and feat is a document of its own, so a save reads few of them, and damage to one spares the rest.
const BEST = 'best of ';
const DAILY = 'result of ';
const FEAT = 'feat ';

/** A best is kept for each edition. Stored keys leave out the number 1. */
function keyOfBest({ hero, difficulty, merits }: RunKind): string {
  const edition = merits?.edition ?? 1;
  return `${BEST}${hero} ${difficulty}${edition > 1 ? ` in edition ${edition}` : ''}`;
}

/** All the scores, or only those that bear on one kind of run. */
async function scoresIn(documents: Pick<Writable<'documents'>, 'getAll'>, run?: RunKind): Promise<Scores> {
  const read = async <Entry>(schema: Schema<Entry>, prefix: string, key?: string): Promise<Entry[]> => {
    const range = key ? IDBKeyRange.only(key) : IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    return (await documents.getAll(range))
      .map((stored) => v.safeParse(schema, stored))
      .flatMap(({ success, output }) => (success ? [output as Entry] : []));
  };
  return {
    bests: await read(STORED_BEST, BEST, run && keyOfBest(run)),
    days: await read(STORED_DAY, DAILY, run && DAILY + run.seed),
    feats: await read(EARNED_FEAT, FEAT),
  };
}

/** Writes the documents that a change alters. Given a run, the change sees only the scores that bear on it. */
export async function putScores(
  documents: Writable<'documents'>,
  change: ScoreChange,
  run?: RunKind,
): Promise<void> {
  const before = await scoresIn(documents, run);
  const { bests, days, feats } = change(before);
  const unchanged = new Set<unknown>([...before.bests, ...before.days, ...before.feats]);
  const put = async (value: unknown, key: string): Promise<unknown> =>
    unchanged.has(value) || documents.put(value, key);
  await Promise.all([
    ...bests.map((best) => put(best, keyOfBest(best))),
    ...days.map((day) => put(day, DAILY + day.seed)),
    ...feats.map((feat) => put(feat, FEAT + feat.name)),
  ]);
}

export function loadScores(database: Database, run?: RunKind): Promise<Scores> {
  return database.use((tables) => scoresIn(tables.transaction('documents').store, run));
}

/** What a run does to the scores is not written here but with the run, by `RunStore`. */
export function changeScores(database: Database, change: ScoreChange): Promise<void> {
  return database.change('documents', (store) => putScores(store, change));
}

/** Notes that the workshop has shown a floor of this seed. Failing storage must not stop the workshop. */
export async function noteWorkshopPeek(database: Database, typed: string): Promise<void> {
  const seed = normaliseSeed(typed);
  if (dailyOf(seed))
    await attemptAsync(() => changeScores(database, (scores) => withPeek(scores, seed, 'workshop')));
}
