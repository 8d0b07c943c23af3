import { Playhead } from '../../../client/playhead';
import { type Cells, createCells } from '../../../shared/grid/cells';
import type { Grid } from '../../../shared/grid/grid';
import type { Growth } from '../../../shared/protocol/workshop';
import type { Workbench } from './workbench';

/** Plays a floor's generation on a separate grid, so that the open map is left as it is. */
export class GrowthReplay extends Playhead {
  readonly growth: Growth;
  readonly #cells: Cells;
  readonly #bench: Workbench;

  constructor(growth: Growth, grid: Grid, bench: Workbench) {
    super();
    this.growth = growth;
    this.#cells = createCells(grid);
    this.#bench = bench;
    bench.map.showCells(this.#cells, null);
  }

  get length(): number {
    return this.growth.captions.length;
  }

  /** The position at the end of the next pass. The rooms and corridors together count as the first. */
  get nextPass(): number {
    const { passes } = this.growth;
    return (
      [passes[0], ...passes.map((step) => step + 1)].find((stop) => stop > this.position.peek()) ??
      this.length
    );
  }

  protected move(from: number, to: number): void {
    if (from === to) return;
    const { map, page } = this.#bench;
    const { cells, flips, passes } = this.growth;
    const { words } = this.#cells;
    const [first, end] = [this.#changesBefore(Math.min(from, to)), this.#changesBefore(Math.max(from, to))];
    for (let change = first; change < end; change++) words[cells[change]] ^= flips[change];
    map.showCells(this.#cells, cells.subarray(first, end));

    const isFeature = to > 0 && !passes.includes(to - 1);
    const newest = isFeature ? [...cells.subarray(this.#changesBefore(to - 1), this.#changesBefore(to))] : [];
    page.board.showOverlay('feature', { areas: [{ cells: newest, ink: 'target' }] });
    if (to === this.length || from === this.length) map.showUnits(to === this.length);
  }

  #changesBefore(position: number): number {
    return position === 0 ? 0 : this.growth.changesEnd[position - 1];
  }
}
