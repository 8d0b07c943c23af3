import { applyChanges, type CellChanges, type Cells, unknownCells } from '../grid/cells';
import type { Cue } from './cues';
import type { ENDING, Output } from './schemas';
import type * as schemas from './view-schema';

// Everything that the player knows, as plain data. `view-schema.ts` describes each field.

export const STATE_NAMES = [
  'asleep',
  'patrol',
  'alert',
  'hunt',
  'windUp',
  'stunned',
  'search',
  'flee',
  'dying',
] as const;
export type StateName = (typeof STATE_NAMES)[number];

export type StatusView = Output<typeof schemas.UNIT_STATUS>;
export type UnitView = Output<typeof schemas.UNIT>;
export type HeroView = Output<typeof schemas.HERO>;
export type MonsterView = Output<typeof schemas.MONSTER>;
export type MarkView = Output<typeof schemas.MARK>;
export type FloorView = Output<typeof schemas.FLOOR>;
export type Status = Output<typeof schemas.STATUS>;
export type Fight = NonNullable<Status['fight']>;
export type Ending = Output<typeof ENDING>;
/** Something that the hero can choose now, or could if it were affordable. */
export type Choice = Output<typeof schemas.CHOICE>;

export interface View extends Omit<Output<typeof schemas.WHOLE_VIEW>, 'cells'> {
  readonly cells: Cells;
}

/**
 * The resulting values of whatever changed; JSON holds it unaltered. A patch with `floor` is a whole view:
 * it has every field, and its cells are laid over an unknown map.
 */
export type Patch = Partial<Omit<View, 'cells'>> & { readonly cells?: CellChanges };

export interface Update {
  readonly patch: Patch;
  readonly cues: readonly Cue[];
}

/** The view after a patch. Its cells are the old view's, changed in place, unless the patch is a whole view. */
export function applyPatch(view: View | null, patch: Patch): View {
  const cells = patch.floor ? unknownCells({ ...patch.floor, shape: 'hex' }) : view?.cells;
  if (!cells) throw new Error('The first patch must be a whole view.');
  if (patch.cells) applyChanges(cells, patch.cells);
  return { ...view, ...patch, cells } as View;
}

/** The monsters that are alive and in play. */
export function foesOf({ monsters }: Pick<View, 'monsters'>): MonsterView[] {
  return monsters.filter(({ state, frozen }) => state !== 'dying' && !frozen);
}

/** All that is marked to land on each cell. */
export function damageByCell(marks: readonly MarkView[]): Map<number, number> {
  const totals = new Map<number, number>();
  for (const { cells, damage, amounts } of marks) {
    for (const [index, cell] of cells.entries())
      totals.set(cell, (totals.get(cell) ?? 0) + (amounts?.[index] ?? damage));
  }
  return totals;
}

/** What a unit would lose if the hero waited; undefined if nothing is coming its way. */
export function lossOf({ cell, loss }: UnitView, { marks }: Pick<View, 'marks'>): number | undefined {
  return loss ?? damageByCell(marks).get(cell);
}
