import type { ModifierKind } from '../../../shared/content/modifiers';
import { PERCENT_A_DIFFICULTY, POINTS } from '../../../shared/score';
import { MARKS_KEY } from './marks';

export const SCORE_ARTICLES: readonly ModifierKind[] = [
  {
    title: 'The card',
    text: `A run’s card has a mark for each room that you clear: ${MARKS_KEY}.`,
  },
  {
    title: 'Score',
    text: `Each room cleared scores ${POINTS.room}. Making par adds ${POINTS.par}, a medal ${POINTS.medal} more, and being unhurt ${POINTS.unhurt}. Each step of difficulty adds ${PERCENT_A_DIFFICULTY}% of all that. A best is kept for each hero and difficulty. Runs that began under the earlier rules are ranked apart.`,
  },
  {
    title: 'The daily',
    text: 'One dungeon, hero and twist for everyone, new at midnight UTC. Only the first attempt is recorded, from its first move, and it sets no best. If its floors are seen in the workshop or in another run before it ends, the result says so.',
  },
];
