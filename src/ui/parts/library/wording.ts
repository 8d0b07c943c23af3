import { HEROES } from '../../../shared/content/heroes';
import { KITS } from '../../../shared/content/kits';
import type { ImportedRun, RunSummary } from '../../../shared/protocol/library';
import { latestTurn } from '../../../shared/score';
import { titleIn } from '../content/rows';

const RESULTS = { won: 'Won', died: 'Died', lost: 'Lost' };

/** Such as "Delver, difficulty 2, floor 3, turn 214". */
export function progressOf(run: RunSummary): string {
  const { hero, kit, difficulty, isMap, depth } = run;
  return `${kit ? titleIn(KITS, kit) : titleIn(HEROES, hero)}, difficulty ${difficulty}, ${isMap ? 'workshop map' : `floor ${depth}`}, turn ${latestTurn(run)}`;
}

export function endingText({ ending, canResume }: Pick<RunSummary, 'ending' | 'canResume'>): string {
  if (ending) return `${RESULTS[ending.result]}: ${ending.cause}`;
  return canResume ? 'Unfinished' : 'Recording only';
}

/** What became of a file. A file of scores gives no run. */
export function importOf(name: string, imported: ImportedRun | null): string {
  if (!imported?.kin) return `${name} has been added.`;
  const { kinship, run } = imported.kin;
  const here = `${name}: this run is already here, at turn ${latestTurn(run)}.`;
  return kinship === 'same'
    ? `${here} Nothing has been added.`
    : `${here} The file’s ${kinship} copy, at turn ${latestTurn(imported)}, has been added beside it.`;
}

export function whenOf(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
