import { clamp } from '../../animation/pose';
import { elevationAt, isShutDoor, isWalkable } from '../../shared/grid/cells';
import { cellsWithin, neighbour, rotate } from '../../shared/grid/hex';
import type { CellBounds } from '../cell-bounds';
import { type HeightField, NEAR_SIDES } from './height-field';

const SINKING_SECONDS = 0.6;

/** Stands a room alone: the rest of the floor sinks out of sight, and rises again afterwards. */
export class RoomStage {
  /** The cells of the room that is to stand alone, or none. */
  wanted: readonly number[] = [];
  #shown = this.wanted;
  readonly #heights: HeightField;

  constructor(heights: HeightField) {
    this.#heights = heights;
  }

  get isDue(): boolean {
    return this.wanted[0] !== this.#shown[0];
  }

  get isMoving(): boolean {
    return this.#heights.sunk !== this.#goal;
  }

  /** Begins the change to what is wanted. A room keeps its doors. */
  begin(): void {
    const [heights, room] = [this.#heights, this.wanted];
    const near = room.flatMap((cell) => cellsWithin(heights.cells, cell, 1));
    this.#shown = room;
    if (room.length > 0)
      heights.room = new Set([...room, ...near.filter((cell) => isShutDoor(heights.cells, cell))]);
    heights.changes = { ...heights.changes, isReshaped: true };
  }

  advance(seconds: number, onScreen: CellBounds): void {
    const heights = this.#heights;
    const [before, step] = [heights.sunk, seconds / SINKING_SECONDS];
    heights.sunk = clamp(this.#goal, before - step, before + step);
    if (heights.sunk === 0 && !this.isMoving) heights.room = null;
    // What has sunk is left out of the chunks.
    const isReshaped = heights.changes.isReshaped || before === 1 || !this.isMoving;
    heights.changes = { ...heights.changes, shifted: onScreen, isReshaped };
  }

  get #goal(): number {
    return Number(this.#shown.length > 0);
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
