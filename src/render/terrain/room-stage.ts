import { elevationAt, isShutDoor, isWalkable } from '../../shared/grid/cells';
import { cellsWithin, neighbour, rotate } from '../../shared/grid/hex';
import { type HeightField, NEAR_SIDES } from './height-field';

const SINKING_SECONDS = 0.6;

/** Stands a room alone: the rest of the floor sinks out of sight, and rises again afterwards. */
export class RoomStage {
  readonly #heights: HeightField;
  #goal = 0;

  constructor(heights: HeightField) {
    this.#heights = heights;
  }

  get isShown(): boolean {
    return this.#goal === 1;
  }

  get isMoving(): boolean {
    return this.#heights.sunk !== this.#goal;
  }

  /** With no cells, the floor comes back. */
  show(room: readonly number[]): void {
    const heights = this.#heights;
    const { cells } = heights;
    this.#goal = Number(room.length > 0);
    const doors = room
      .flatMap((cell) => cellsWithin(cells, cell, 1))
      .filter((cell) => isShutDoor(cells, cell));
    if (room.length > 0) heights.room = new Set([...room, ...doors]);
  }

  advance(seconds: number): void {
    const heights = this.#heights;
    const step = seconds / SINKING_SECONDS;
    heights.sunk = Math.min(Math.max(this.#goal, heights.sunk - step), heights.sunk + step);
    if (heights.sunk === 0 && !this.isShown) heights.room = null;
  }
}

/** The sixths by which to turn the view so that the least of a room lies behind higher ground. */
export function bestTurn({ cells, turns }: HeightField, room: readonly number[]): number {
  const hiddenFrom = (sixths: number): number => {
    let hidden = 0;
    for (const cell of room.filter((cell) => isWalkable(cells, cell))) {
      for (const side of NEAR_SIDES) {
        const front = neighbour(cells, cell, rotate(side, turns + sixths));
        if (room.includes(front))
          hidden += Math.max(0, elevationAt(cells, front) - elevationAt(cells, cell)) ** 2;
      }
    }
    return hidden;
  };
  return [0, 1, -1, 2, -2, 3].reduce((best, sixths) =>
    hiddenFrom(sixths) < hiddenFrom(best) ? sixths : best,
  );
}
