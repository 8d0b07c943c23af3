import * as v from 'valibot';
import { ACTION_NAMES } from '../content/actions';
import { ITEM_NAMES } from '../content/items';
import { OMEN_NAMES } from '../content/omens';
import { RELIC_NAMES } from '../content/relics';
import { attempt, type Result } from '../refusal';
import { oneOf, TRUTH, validated } from './schemas';

const CELL = v.pipe(
  v.number('must be a cell number'),
  v.integer('must be a cell number'),
  v.minValue(0, 'is off the map'),
);
const UNEXPECTED = 'is not part of that command';

const KINDS = [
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
  // Buys a relic at a shrine, for shards unless `pay` says maximum health.
  v.strictObject(
    {
      type: v.literal('choose'),
      relic: oneOf(RELIC_NAMES, 'a relic'),
      pay: v.optional(v.literal('health', 'must be "health"')),
    },
    UNEXPECTED,
  ),
  // Leaves this item behind, to take the one in the cache underfoot.
  v.strictObject({ type: v.literal('swap'), item: oneOf(ITEM_NAMES, 'an item') }, UNEXPECTED),
  // Walks to a shut door, and goes into the room behind it.
  v.strictObject({ type: v.literal('enter'), door: CELL }, UNEXPECTED),
  // With no threat, it walks to the stairs first. Without an omen it takes the first on offer.
  v.strictObject({ type: v.literal('descend'), omen: v.optional(oneOf(OMEN_NAMES, 'an omen')) }, UNEXPECTED),
  // `cure` buys a shrine's cure, and `open` opens a vault.
  v.strictObject({ type: v.picklist(['wait', 'undo', 'explore', 'stairs', 'cure', 'open']) }, UNEXPECTED),
] as const;
const TYPES = KINDS.flatMap(({ entries: { type } }) =>
  type.type === 'literal' ? [type.literal] : type.options,
);
const COMMAND = v.variant('type', KINDS, `must be ${TYPES.slice(0, -1).join(', ')} or ${TYPES.at(-1)}`);
const ENVELOPE = v.object({ command: COMMAND });

/** All that a player or a bot can do. Cells are cell numbers; actions, items and relics go by name. */
export type Command = Readonly<v.InferOutput<typeof COMMAND>>;

export function readCommand(input: unknown): Result<Command> {
  return attempt(() => validated(ENVELOPE, { command: input }).command);
}
