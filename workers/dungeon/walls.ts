import { elevationAt, MAX_DIGIT } from '../../src/shared/grid/cells';
import { CORRIDOR_LEVEL, type Draft, isUndug } from './draft';

/** Walls stand a cliff above the ground beside them. */
const WALL_HEIGHT = 2;

/** Turns the rock beside open ground into wall. */
export function raiseWalls(draft: Draft): void {
  const { cells, owners } = draft;
  for (let cell = 0; cell < cells.words.length; cell++) {
    if (isUndug(owners[cell])) continue;
    const top = Math.min(MAX_DIGIT, Math.max(CORRIDOR_LEVEL - 1, elevationAt(cells, cell)) + WALL_HEIGHT);
    const steps = draft.stepsFrom(cell);
    for (let direction = 0; direction < 6; direction++) {
      const next = cell + steps[direction];
      if (!isUndug(owners[next]) || elevationAt(cells, next) >= top) continue;
      draft.setTerrain(next, 'wall');
      draft.setElevation(next, top);
    }
  }
}
