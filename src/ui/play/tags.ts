import { STATUSES } from '../../shared/content/statuses';
import type { MonsterView } from '../../shared/protocol/view';

/** How a condition begins, and the sign that stands for it on a figure. */
const SIGNS = [
  ['Carries', '$'],
  [STATUSES.furious.title, 'FURY'],
  [STATUSES.broken.title, 'RUN'],
];

/** A monster's conditions in a few characters, such as "$4 RUN3". */
export function tagOf({ conditions = [] }: MonsterView): string {
  const signs = conditions.flatMap((condition) => {
    const [, sign] = SIGNS.find(([start]) => start && condition.startsWith(start)) ?? [];
    return sign ? sign + (/\d+/.exec(condition)?.[0] ?? '') : [];
  });
  return signs.join(' ');
}
