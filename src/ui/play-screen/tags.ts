import { STATUSES } from '../../shared/content/statuses';
import type { MonsterView } from '../../shared/protocol/view';

/** How a condition begins, and the sign that stands for it on a figure. */
const SIGNS = [
  ['Carries', '$'],
  [STATUSES.furious.title, 'FURY'],
  [STATUSES.lured.title, 'LURED'],
];

/** A monster's conditions in a few characters, such as "$4 FURY". */
export function tagOf({ conditions = [] }: MonsterView): string {
  const signs = conditions.flatMap((condition) => {
    const [, sign] = SIGNS.find(([start]) => start && condition.startsWith(start)) ?? [];
    return sign ? sign + (/\d+/.exec(condition)?.[0] ?? '') : [];
  });
  return signs.join(' ');
}
