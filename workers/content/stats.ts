/** The stats that one piece of content sets and another reads. No rule of the engine reads them. */
export const CONTENT_STATS = {
  /** What a shrine's prices are multiplied by. */
  priceShare: 1,
  /** How many misses in a row make the hero's enemies furious. */
  missesToFury: 2,
  resistsFury: false,
  piercesShields: false,
};

type Own = typeof CONTENT_STATS;

declare module '../game/state/stats' {
  interface ContentStats extends Own {}
}
