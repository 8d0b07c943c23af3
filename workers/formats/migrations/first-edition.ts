import * as v from 'valibot';
import { counted } from '../../../src/shared/counted';
import { DEPTH, ENDING, setOf, whole } from '../../../src/shared/protocol/schemas';
import { type Document, isObject } from '../file';

const FLOORS = 9;
const POINTS = { shard: 5, unhurtFloor: 200, turnsAFloor: 200 };

const SCORED = v.object({
  depth: DEPTH,
  turn: whole(),
  ending: v.nullable(ENDING),
  merits: v.object({
    edition: v.optional(v.undefined()),
    shards: whole(),
    /** The depths at which the hero lost health. */
    hurtOn: setOf(DEPTH),
    /** A run of version 1 began counting on this floor. */
    countedFrom: v.optional(DEPTH),
  }),
});

/**
 * The first edition did not name itself, and scored shards, floors and turns. Those become the points that a run
 * carries. This takes anything that holds merits or an attempt, and changes only merits of that edition.
 */
export function withEdition(holder: Document): Document {
  if (isObject(holder.attempt)) return { ...holder, attempt: withEdition(holder.attempt) };
  const read = v.safeParse(SCORED, holder);
  if (!read.success) return holder;
  const { depth, turn, ending, merits } = read.output;
  const { shards, hurtOn, countedFrom = 0 } = merits;
  const passed = ending?.result === 'won' ? depth : depth - 1;
  const floors = Array.from(
    { length: passed },
    (_, above) => above >= countedFrom && !hurtOn.includes(above + 1),
  );
  const unhurt = floors.filter(Boolean).length;
  const spareTurns = Math.max(0, POINTS.turnsAFloor * passed - (ending ? turn - 1 : turn));
  const marks = `${floors.map((isUnhurt) => (isUnhurt ? '◆' : '◇')).join('')}${ending ? '✕' : ''}`;
  const carried = {
    points: POINTS.shard * shards + POINTS.unhurtFloor * unhurt + spareTurns,
    text: `${marks.padEnd(FLOORS, '·').slice(0, FLOORS)} ${counted(shards, 'shard')}, ${counted(unhurt, 'floor')} unhurt`,
  };
  return { ...holder, merits: { edition: 1, rooms: [], carried } };
}
