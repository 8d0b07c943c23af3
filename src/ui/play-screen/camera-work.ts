import type { Viewpoint } from '../../render/viewpoint';
import { isWalkable } from '../../shared/grid/cells';
import { cellsWithin } from '../../shared/grid/hex';
import type { View } from '../../shared/protocol/view';
import { foesAtHand, isAtHand } from './surroundings';

/** Outside a room, the view includes the ground this many steps from the hero. Sneaking needs a wider view than fighting. */
const ELBOW_ROOM = { threatened: 2, unnoticed: 5 };

/** Tells the viewpoint what to show after an update. `isJump` is for a whole view, as when a recording steps back. */
export function directCamera(viewpoint: Viewpoint, before: View | null, view: View, isJump: boolean): void {
  const { hero, floor } = view;
  const met = before ? before.monsters.filter((monster) => isAtHand(before, monster)) : [];
  const hasNewFoe = foesAtHand(view).some(({ id }) => !met.some((foe) => foe.id === id));
  if (floor.depth !== before?.floor.depth) viewpoint.centre(hero.cell);
  viewpoint.keepInView(cellsToShow(view), hasNewFoe && !isJump);
  if (isJump || hasNewFoe || hero.cell !== before?.hero.cell) viewpoint.follow(hero.id);
}

function cellsToShow(view: View): number[] {
  const { cells, hero, monsters, marks, reach, status } = view;
  // The dying are included, so that the view stays on a kill.
  const foes = monsters.filter((monster) => isAtHand(view, monster)).map(({ cell }) => cell);
  // The tide also marks distant ground, and showing that would shrink the fight.
  const marked = marks.flatMap((mark) => mark.cells.filter((cell) => !mark.ground || reach.includes(cell)));
  const { room } = view;
  if (room.length > 0) return [hero.cell, ...room, ...(status.threatened ? [...foes, ...marked] : [])];
  const steps = status.threatened ? ELBOW_ROOM.threatened : ELBOW_ROOM.unnoticed;
  const around = cellsWithin(cells, hero.cell, steps).filter((cell) => isWalkable(cells, cell));
  return foes.length + marked.length > 0 || status.ending ? [hero.cell, ...foes, ...marked, ...around] : [];
}
