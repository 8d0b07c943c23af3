import { Playhead } from '../../../client/playhead';
import type { Board } from '../../../render/board';
import { type Cells, createCells } from '../../../shared/grid/cells';
import type { Grid } from '../../../shared/grid/grid';
import type { Growth } from '../../../shared/protocol/workshop';
import type { OpenMap } from './open-map';

/** Plays a floor's generation on a separate grid, so that the open map is left as it is. */
export class GrowthReplay extends Playhead {
  readonly growth: Growth;
  readonly #cells: Cells;
  readonly #map: OpenMap;
  readonly #board: Board;

  constructor(growth: Growth, grid: Grid, map: OpenMap, board: Board) {
    super();
    this.growth = growth;
    this.#cells = createCells(grid);
    this.#map = map;
    this.#board = board;
    map.showCells(this.#cells, null);
  }

  get length(): number {
    return this.growth.captions.length;
  }

  /** The position at the end of the next pass, or of the previous one. */
  nextPass(way: 1 | -1): number {
    const position = this.position.peek();
    // The rooms and corridors together count as the first pass.
    const stops = [0, this.growth.passes[0], ...this.growth.passes.map((step) => step + 1)];
    return (
      (way === 1 ? stops.find((stop) => stop > position) : stops.findLast((stop) => stop < position)) ??
      position
    );
  }

  protected move(from: number, to: number): void {
    if (from === to) return;
    const { cells, flips, passes } = this.growth;
    const { words } = this.#cells;
    const [first, end] = [this.#changesBefore(Math.min(from, to)), this.#changesBefore(Math.max(from, to))];
    for (let change = first; change < end; change++) words[cells[change]] ^= flips[change];
    this.#map.showCells(this.#cells, cells.subarray(first, end));

    const isFeature = to > 0 && !passes.includes(to - 1);
    const newest = isFeature ? [...cells.subarray(this.#changesBefore(to - 1), this.#changesBefore(to))] : [];
    this.#board.showOverlay('feature', { areas: [{ cells: newest, ink: 'target' }] });
    if (to === this.length || from === this.length) this.#map.showUnits(to === this.length);
  }

  #changesBefore(position: number): number {
    return position === 0 ? 0 : this.growth.changesEnd[position - 1];
  }
}
