import * as v from 'valibot';
import { dailyOf } from '../../src/shared/daily';
import type { RunSummary } from '../../src/shared/protocol/library';
import type { Schema } from '../../src/shared/protocol/schemas';
import type { Scores } from '../../src/shared/protocol/scores';
import { attemptAsync } from '../../src/shared/refusal';
import { normaliseSeed } from '../../src/shared/seed';
import { DAY, EARNED_FEAT, SCORECARD } from '../formats/scores';
import type { Database } from './database';
import { withPeek } from './scorekeeping';

export type ScoreChange = (scores: Scores) => Scores;
type RunKind = Pick<RunSummary, 'seed' | 'hero' | 'difficulty' | 'merits'>;

/** The `documents` store, within a transaction. */
interface Documents {
  getAll(keys: IDBKeyRange): Promise<unknown[]>;
  put(value: unknown, key: string): Promise<unknown>;
}

// Each best, day and feat is a document of its own, so a save reads few of them, and damage to one spares the rest.
const BEST = 'best of ';
const DAILY = 'result of ';
const FEAT = 'feat ';
const keyOfDay = ({ seed }: Pick<RunKind, 'seed'>): string => DAILY + seed;

/** A best is kept for each edition. Stored keys leave out the number 1. */
function keyOfBest({ hero, difficulty, merits }: RunKind): string {
  const edition = merits?.edition ?? 1;
  return `${BEST}${hero} ${difficulty}${edition > 1 ? ` in edition ${edition}` : ''}`;
}

/** All the scores, or only those that bear on one kind of run. */
async function scoresIn(documents: Pick<Documents, 'getAll'>, run?: RunKind): Promise<Scores> {
  const read = async <Entry>(schema: Schema<Entry>, prefix: string, key?: string): Promise<Entry[]> => {
    const range = key ? IDBKeyRange.only(key) : IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    return (await documents.getAll(range))
      .map((stored) => v.safeParse(schema, stored))
      .flatMap(({ success, output }) => (success ? [output as Entry] : []));
  };
  return {
    bests: await read(SCORECARD, BEST, run && keyOfBest(run)),
    days: await read(DAY, DAILY, run && keyOfDay(run)),
    feats: await read(EARNED_FEAT, FEAT),
  };
}

/** The documents that a change alters, with their keys. The caller writes them, in the same transaction. */
export async function changedScores(
  documents: Documents,
  change: ScoreChange,
  run?: RunKind,
): Promise<{ key: string; value: unknown }[]> {
  const before = await scoresIn(documents, run);
  const { bests, days, feats } = change(before);
  const unchanged = new Set<unknown>([...before.bests, ...before.days, ...before.feats]);
  return [
    ...bests.map((value) => ({ key: keyOfBest(value), value })),
    ...days.map((value) => ({ key: keyOfDay(value), value })),
    ...feats.map((value) => ({ key: FEAT + value.name, value })),
  ].filter(({ value }) => !unchanged.has(value));
}

export async function putScores(documents: Documents, change: ScoreChange): Promise<void> {
  const changed = await changedScores(documents, change);
  await Promise.all(changed.map(({ key, value }) => documents.put(value, key)));
}

/** Bests, daily results and feats. What a run does to them is written with the run, by `RunStore`. */
export class ScoreStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  read(run?: RunKind): Promise<Scores> {
    return this.#database.use((tables) => scoresIn(tables.transaction('documents').store, run));
  }

  /** Notes that the workshop has shown a floor of this seed. Failing storage must not stop the workshop. */
  async noteWorkshopPeek(typed: string): Promise<void> {
    const seed = normaliseSeed(typed);
    if (dailyOf(seed)) await attemptAsync(() => this.change((scores) => withPeek(scores, seed, 'workshop')));
  }

  change(change: ScoreChange): Promise<void> {
    return this.#database.change('documents', (store) => putScores(store, change));
  }
}
