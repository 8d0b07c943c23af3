import type { Viewpoint } from '../../render/board';
import { Fog, fogAt, isWalkable } from '../../shared/grid/cells';
import { cellsWithin } from '../../shared/grid/hex';
import { foesOf, type View } from '../../shared/protocol/view';

/** A fight's picture includes the ground this many steps from the hero, for somewhere to move to. */
const ELBOW_ROOM = 2;

/** Tells the viewpoint what to show after an update. `isJump` is for a whole view, as when a recording steps back. */
export function directCamera(viewpoint: Viewpoint, before: View | null, view: View, isJump: boolean): void {
  const { hero, floor } = view;
  const hasNewFoe = foesOf(view).some(({ id }) => !before?.monsters.some((seen) => seen.id === id));
  if (floor.depth !== before?.floor.depth) viewpoint.centre(hero.cell);
  viewpoint.keepInView(cellsOfFight(view), hasNewFoe && !isJump);
  if (isJump || hasNewFoe || hero.cell !== before?.hero.cell) viewpoint.follow(hero.id);
}

function cellsOfFight(view: View): number[] {
  const { cells, hero, monsters, marks, reach } = view;
  // The tide also marks rooms that were left behind, and showing those would shrink the fight.
  const isAtHand = (cell: number): boolean => fogAt(cells, cell) !== Fog.dim || reach.includes(cell);
  const marked = marks.flatMap((mark) => (mark.ground ? mark.cells.filter(isAtHand) : mark.cells));
  // The dying are included, so that the view stays on a kill.
  const others = [...monsters.map(({ cell }) => cell), ...marked];
  const around = cellsWithin(cells, hero.cell, ELBOW_ROOM).filter((cell) => isWalkable(cells, cell));
  return others.length > 0 ? [hero.cell, ...others, ...around] : [];
}
