import * as v from 'valibot';
import { ACTION_NAMES } from '../content/actions';
import { ITEM_NAMES } from '../content/items';
import { RELIC_NAMES } from '../content/relics';
import { attempt, type Result } from '../refusal';
import { oneOf, TRUTH, validated } from './schemas';

const CELL = v.pipe(
  v.number('must be a cell number'),
  v.integer('must be a cell number'),
  v.minValue(0, 'is off the map'),
);
const UNEXPECTED = 'is not part of that command';

const COMMAND = v.variant(
  'type',
  [
    // Travels as far toward `to` as is safe, or under threat as far as this turn's points go.
    v.strictObject({ type: v.literal('move'), to: CELL, step: v.optional(TRUTH) }, UNEXPECTED),
    // Walks to `from`, if given, and takes an aimed action such as strike, shove, throw, leap or climb.
    v.strictObject(
      {
        type: v.literal('act'),
        action: oneOf(ACTION_NAMES, 'an action'),
        target: CELL,
        from: v.optional(CELL),
      },
      UNEXPECTED,
    ),
    // An item that needs no aim targets the hero's own cell.
    v.strictObject({ type: v.literal('use'), item: oneOf(ITEM_NAMES, 'an item'), target: CELL }, UNEXPECTED),
    v.strictObject({ type: v.literal('choose'), relic: oneOf(RELIC_NAMES, 'a relic') }, UNEXPECTED),
    v.strictObject({ type: v.picklist(['wait', 'descend', 'undo', 'explore', 'stairs']) }, UNEXPECTED),
  ],
  'is not a kind of command',
);
const ENVELOPE = v.object({ command: COMMAND });

/** All that a player or a bot can do. Cells are cell numbers; actions, items and relics go by name. */
export type Command = Readonly<v.InferOutput<typeof COMMAND>>;

export function readCommand(input: unknown): Result<Command> {
  return attempt(() => validated(ENVELOPE, { command: input }).command);
}
