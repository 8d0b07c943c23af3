import { DAMAGE_SOURCES, type DamageSource } from '../game/state/components';
import type { Outcome } from './play';

/** Kills that the ground made, or another monster. */
const CUNNING: readonly DamageSource[] = ['collision', 'fall', 'pit', 'monster'];

type Row = readonly (string | number)[];
type Group = readonly [label: string, runs: readonly Outcome[]];

/** Win rates, deaths and kills of one policy's runs, as lines of Markdown. */
export function report(policy: string, outcomes: readonly Outcome[]): string[] {
  const deaths = outcomes.filter(({ result }) => result === 'died');
  const killsBy = (means: readonly DamageSource[]): number =>
    outcomes.reduce((sum, { kills }) => means.reduce((total, name) => total + kills[name], sum), 0);
  const killRow = (label: string, means: readonly DamageSource[]): Row => [
    label,
    killsBy(means),
    share(killsBy(means), killsBy(DAMAGE_SOURCES)),
  ];
  const deathRow = ([label, runs]: Group): Row => [label, runs.length, share(runs.length, deaths.length)];
  const relicRow = ([relic, runs]: Group): Row => [relic, runs.length, wonShare(runs)];

  const byHero = grouped(outcomes, ({ hero }) => hero);
  const byFloor = grouped(deaths, ({ depth }) => String(depth));
  const byKiller = grouped(deaths, ({ killer, cause }) => killer ?? cause).sort(
    ([, first], [, second]) => second.length - first.length,
  );
  // Only the first, because those found later go to runs that were doing well anyway.
  const byRelic = grouped(outcomes, ({ relics }) => relics[0] ?? 'none');
  return [
    `## ${policy}`,
    ...table(['Hero', 'Runs', 'Won', 'Stuck', 'Past floor 1', 'Mean turns'], byHero.map(heroRow)),
    ...table(['Died on floor', 'Deaths', 'Share'], byFloor.map(deathRow)),
    ...table(['Killed by', 'Deaths', 'Share'], byKiller.map(deathRow)),
    ...table(
      ['Kills by', 'Kills', 'Share'],
      [...DAMAGE_SOURCES.map((means) => killRow(means, [means])), killRow('terrain or monster', CUNNING)],
    ),
    ...table(['First relic', 'Runs', 'Won'], byRelic.map(relicRow)),
  ];
}

function heroRow([hero, runs]: Group): Row {
  const stuck = runs.filter(({ result }) => result === 'stuck').length;
  const survivors = runs.filter(({ depth }) => depth > 1).length;
  const turns = runs.reduce((sum, run) => sum + run.turns, 0);
  return [
    hero,
    runs.length,
    wonShare(runs),
    stuck,
    share(survivors, runs.length),
    Math.round(turns / runs.length),
  ];
}

function wonShare(runs: readonly Outcome[]): string {
  return share(runs.filter(({ result }) => result === 'won').length, runs.length);
}

function share(part: number, whole: number): string {
  return whole === 0 ? '-' : `${((100 * part) / whole).toFixed(1)}%`;
}

/** In the order of their labels. */
function grouped(outcomes: readonly Outcome[], labelOf: (outcome: Outcome) => string): Group[] {
  const labels = [...new Set(outcomes.map(labelOf))].sort();
  return labels.map((label) => [label, outcomes.filter((outcome) => labelOf(outcome) === label)]);
}

function table(heads: Row, rows: readonly Row[]): string[] {
  if (rows.length === 0) return [];
  const widths = heads.map((_head, column) =>
    Math.max(...[heads, ...rows].map((row) => String(row[column]).length)),
  );
  const line = (row: Row): string =>
    `| ${row.map((value, column) => String(value).padEnd(widths[column])).join(' | ')} |`;
  return ['', line(heads), line(widths.map((width) => '-'.repeat(width))), ...rows.map(line)];
}
