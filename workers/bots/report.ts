import { DAMAGE_SOURCES, type DamageSource } from '../../src/shared/content/hits';
import { GUARDIANS } from '../../src/shared/content/monsters/guardians';
import { RELIC_NAMES } from '../../src/shared/content/relics';
import { type ClearedRoom, isMade, resultOf } from '../../src/shared/par';
import type { Outcome } from './play';

/** Kills that the ground made, or another monster. */
const CUNNING: readonly DamageSource[] = ['collision', 'fall', 'pit', 'fire', 'monster'];

type Row = readonly (string | number)[];
type Count = { [Field in keyof Outcome]-?: Outcome[Field] extends number ? Field : never }[keyof Outcome];
type Group = readonly [label: string, runs: readonly Outcome[]];

const MEASURES: Readonly<Record<string, (runs: readonly Outcome[]) => string | number>> = {
  Runs: (runs) => runs.length,
  Won: wonShare,
  Stuck: (runs) => runs.filter(({ result }) => result === 'stuck').length,
  'Past floor 1': (runs) => share(runs.filter(({ depth }) => depth > 1).length, runs.length),
  'Commands in a win': (runs) => mean(wins(runs), 'commands'),
  'Stops in a win': (runs) => mean(wins(runs), 'stops'),
  'Turns in a win': (runs) => mean(wins(runs), 'turns'),
  'Rooms in a win': (runs) => ratio(roomsOf(wins(runs)).length, wins(runs).length),
  'Relics in a win': (runs) => ratio(wins(runs).flatMap(({ relics }) => relics).length, wins(runs).length),
  'Ordinary rooms with a par': (runs) =>
    share(withPar(runs).length, roomsOf(runs).filter(({ guardian }) => !guardian).length),
  'Mean par': (runs) =>
    ratio(
      withPar(runs).reduce((sum, { par }) => sum + (par ?? 0), 0),
      withPar(runs).length,
      2,
    ),
  'Made par': (runs) => share(withPar(runs).filter(isMade).length, withPar(runs).length),
  'Matched the solver': (runs) =>
    share(withPar(runs).filter((room) => resultOf(room) === 'under').length, withPar(runs).length),
  'Turns in an ordinary room': (runs) => meanTurns(roomsOf(runs).filter(({ guardian }) => !guardian)),
  'Turns in a guardian’s room': (runs) => meanTurns(roomsOf(runs).filter(({ guardian }) => guardian)),
  'Rooms cleared unhurt': (runs) =>
    share(roomsOf(runs).filter(({ hurt }) => !hurt).length, roomsOf(runs).length),
  'Fighting turns against one enemy': (runs) =>
    share(total(runs, 'loneFoeTurns'), total(runs, 'threatenedTurns')),
  'Items used': (runs) => mean(runs, 'itemsUsed'),
  'Items unused at the end': (runs) => mean(runs, 'itemsUnused'),
  'Shards earned': (runs) => mean(runs, 'shardsEarned'),
  'Relics bought': (runs) => mean(runs, 'relicsBought'),
  'Vaults opened': (runs) => mean(runs, 'vaultsOpened'),
};

/** Pace, win rates, deaths and kills of one policy's runs, as lines of Markdown. */
export function report(policy: string, outcomes: readonly Outcome[]): string[] {
  const deaths = outcomes.filter(({ result }) => result === 'died');
  const killsBy = (means: readonly DamageSource[]): number =>
    outcomes.reduce((sum, { kills }) => means.reduce((subtotal, name) => subtotal + kills[name], sum), 0);
  const killRow = (label: string, means: readonly DamageSource[]): Row => [
    label,
    killsBy(means),
    share(killsBy(means), killsBy(DAMAGE_SOURCES)),
  ];
  const deathRow = ([label, runs]: Group): Row => [label, runs.length, share(runs.length, deaths.length)];
  const relicRow = ([relic, runs]: Group): Row => [relic, runs.length, wonShare(runs)];
  const takeUpRow = (relic: string): Row[] => {
    const offered = wins(outcomes).filter(({ relicsOffered }) => relicsOffered.includes(relic));
    const held = offered.filter(({ relics }) => relics.includes(relic));
    return offered.length > 0 ? [[relic, offered.length, share(held.length, offered.length)]] : [];
  };

  const byHero = grouped(outcomes, ({ hero }) => hero);
  const byFloor = grouped(deaths, ({ depth }) => String(depth));
  const byKiller = grouped(deaths, ({ killer, cause }) => killer ?? cause).sort(
    ([, first], [, second]) => second.length - first.length,
  );
  const byGuardian = Object.keys(GUARDIANS).map(
    (kind): Group => [kind, deaths.filter(({ killer }) => killer === kind)],
  );
  // Only the first, because those found later go to runs that were doing well anyway.
  const byRelic = grouped(outcomes, ({ relics }) => relics[0] ?? 'none');
  return [
    `## ${policy}`,
    ...table(
      ['Measure', ...byHero.map(([hero]) => hero)],
      Object.entries(MEASURES).map(([label, measure]) => [label, ...byHero.map(([, runs]) => measure(runs))]),
    ),
    ...table(['Died on floor', 'Deaths', 'Share'], byFloor.map(deathRow)),
    ...table(['Killed by', 'Deaths', 'Share'], byKiller.map(deathRow)),
    ...table(['Guardian', 'Deaths', 'Share'], byGuardian.map(deathRow)),
    ...table(
      ['Kills by', 'Kills', 'Share'],
      [...DAMAGE_SOURCES.map((means) => killRow(means, [means])), killRow('terrain or monster', CUNNING)],
    ),
    ...table(['Relic', 'Wins that could have had it', 'Of those, held'], RELIC_NAMES.flatMap(takeUpRow)),
    ...table(['First relic', 'Runs', 'Won'], byRelic.map(relicRow)),
  ];
}

function wins(runs: readonly Outcome[]): Outcome[] {
  return runs.filter(({ result }) => result === 'won');
}

function roomsOf(runs: readonly Outcome[]): ClearedRoom[] {
  return runs.flatMap(({ rooms }) => rooms);
}

function withPar(runs: readonly Outcome[]): ClearedRoom[] {
  return roomsOf(runs).filter(({ par }) => par !== null);
}

function meanTurns(rooms: readonly ClearedRoom[]): string {
  return ratio(
    rooms.reduce((sum, { turns }) => sum + turns, 0),
    rooms.length,
  );
}

function wonShare(runs: readonly Outcome[]): string {
  return share(wins(runs).length, runs.length);
}

function total(runs: readonly Outcome[], count: Count): number {
  return runs.reduce((sum, run) => sum + run[count], 0);
}

function mean(runs: readonly Outcome[], count: Count): string {
  return ratio(total(runs, count), runs.length);
}

function ratio(part: number, whole: number, digits = 1): string {
  return whole === 0 ? '-' : (part / whole).toFixed(digits);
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
