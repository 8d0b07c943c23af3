import { counted } from '../counted';
import type { Choice, MonsterView, StatusView } from '../protocol/view';
import { isMonsterName, MONSTERS } from './monsters';
import { STATUSES, type StatusKind, type StatusName } from './statuses';

// The view's data in words, for the page and for Examine alike. An old recording may name content that is gone.

/** The tide is shown among the hero's statuses. */
const TIDES = { tideRises: 'Tide rises', tideFalls: 'Tide falls' };

/** A status that there are words for. */
export type KnownStatus = StatusView & { readonly name: StatusName | keyof typeof TIDES };

export function statusKind(name: string): StatusKind {
  const rows: Readonly<Record<string, StatusKind>> = STATUSES;
  return Object.hasOwn(rows, name) ? rows[name] : { title: name };
}

function statusText({ name, turns }: StatusView): string | undefined {
  if (Object.hasOwn(TIDES, name))
    return `${TIDES[name as keyof typeof TIDES]} in ${counted(turns ?? 0, 'turn')}`;
  const { title } = statusKind(name);
  return title && turns ? `${title} for ${counted(turns, 'turn')}` : title;
}

/** Short phrases for what a unit carries and its statuses, such as "Hidden for 2 turns". */
export function conditionsOf({ shards, statuses = [] }: Pick<MonsterView, 'shards' | 'statuses'>): string[] {
  const purse = shards ? [`Carries ${counted(shards, 'shard')}`] : [];
  return [...purse, ...statuses.flatMap((status) => statusText(status) ?? [])];
}

type Terms = Pick<Choice, 'text' | 'drawback' | 'guards'>;

/** The drawback or ambush of a relic or a choice, or an empty string. */
export function warningOf({ drawback, guards = [] }: Terms): string {
  const titles = guards.map((kind) => (isMonsterName(kind) ? MONSTERS[kind].title : kind));
  const ambush = titles.length > 0 && `Opening it starts an ambush: ${titles.join(', ')}.`;
  return [drawback, ambush].filter(Boolean).join(' ');
}

/** What a relic or a choice gives, followed by its drawback or ambush. */
export function fullText(terms: Terms): string {
  return `${terms.text} ${warningOf(terms)}`.trim();
}
