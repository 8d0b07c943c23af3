/** What kills are counted and paid under. */
export const DAMAGE_SOURCES = ['weapon', 'item', 'collision', 'fall', 'pit', 'fire', 'monster'] as const;
export type DamageSource = (typeof DAMAGE_SOURCES)[number];

/** Each kind of hit, and its source. */
export const SOURCE_OF = {
  strike: 'weapon',
  throw: 'weapon',
  /** A consumable's damage, or a relic's own. */
  item: 'item',
  attack: 'monster',
  burst: 'monster',
  collision: 'collision',
  brink: 'collision',
  fall: 'fall',
  landing: 'fall',
  /** Someone who was pushed off a cliff lands on the victim. */
  crush: 'fall',
  quake: 'fall',
  boulder: 'fall',
  pit: 'pit',
  fire: 'fire',
} as const satisfies Record<string, DamageSource>;

export type HitKind = keyof typeof SOURCE_OF;
