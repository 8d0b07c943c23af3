import type { ModifierKind } from '../../shared/content/modifiers';
import { EDITION, PERCENT_A_DIFFICULTY, POINTS, TURNS_A_FLOOR } from '../../shared/score';
import { FLOOR_SIGNS } from './wording';

export const SCORE_ARTICLES: readonly ModifierKind[] = [
  {
    title: 'Score',
    text: `Each shard earned scores ${POINTS.shard}, spent or not, and each floor passed without losing health to a hit ${POINTS.unhurtFloor}. Each floor passed allows ${TURNS_A_FLOOR[EDITION]} turns, and each turn to spare scores ${POINTS.spareTurn}. Each step of difficulty adds ${PERCENT_A_DIFFICULTY}% of all that. A best is kept for each hero and difficulty. Runs that began under the earlier rules are ranked apart.`,
  },
  {
    title: 'The daily',
    text: `One dungeon, hero and twist for everyone, new at midnight UTC. Only the first attempt is recorded, from its first move, and it sets no best. If its floors are seen in the workshop or in another run before it ends, the result says so. There, ${FLOOR_SIGNS.unhurt} is a floor passed unhurt, ${FLOOR_SIGNS.hurt} one passed hurt, and ${FLOOR_SIGNS.last} the one on which it ended.`,
  },
];
