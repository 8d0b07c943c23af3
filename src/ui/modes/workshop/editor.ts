import { computed, signal } from '@preact/signals';
import type { Gestures, Pointing, Stroke } from '../../../input/pointer';
import { NO_CELL } from '../../../shared/grid/grid';
import { distance } from '../../../shared/grid/hex';
import { TERRAIN_TABLE, Terrain } from '../../../shared/grid/terrain-table';
import { type Brush, type BrushLayer, cellsUnderBrush } from '../../../shared/protocol/workshop-brush';
import type { Workbench } from './workbench';

/** The brushes. The worker does the painting; this turns gestures into strokes and outlines the brush. */
export class Editor {
  /** Each brush keeps its own value while another is in use. */
  readonly values = signal<Readonly<Record<BrushLayer, Brush['value']>>>({
    terrain: Terrain.wall,
    elevation: 'raise',
    colour: 6,
    clutter: 3,
    walled: 1,
    roads: 1,
  });
  readonly size = signal(1);
  readonly gestures: Gestures = {
    grab: (pointing) => this.#begin(pointing),
    tap: (pointing) => this.#begin(pointing)?.end(),
  };
  readonly #bench: Workbench;
  readonly #brush = computed((): Brush | null => {
    const layer = this.#bench.editTool.value;
    if (this.#bench.tab.value !== 'edit' || layer === 'units') return null;
    const value = this.values.value[layer];
    return { layer, value, size: comesSingly({ layer, value }) ? 1 : this.size.value };
  });
  #lastCell = NO_CELL;

  constructor(bench: Workbench) {
    this.#bench = bench;
    bench.watch(() => this.#reset(), bench.map.view);
    bench.draw('brush', () => {
      const [brush, grid, cell] = [this.#brush.value, bench.map.cells.value, bench.hovered.value];
      if (!brush || !grid || cell === NO_CELL) return null;
      return { areas: [{ cells: cellsUnderBrush(grid, cell, brush.size), ink: 'cursor' }] };
    });
  }

  setValue(layer: BrushLayer, value: Brush['value']): void {
    this.values.value = { ...this.values.peek(), [layer]: value };
  }

  /** Starts a stroke at the pointer, or as a line to it from another cell. */
  stroke(brush: Brush, pointing: Pointing, from = pointing.cell): Stroke {
    const { map, isPainting } = this.#bench;
    let last = from;
    const enter = (cell: number): void => {
      isPainting.value = true;
      map.edit({ type: 'paint', brush, from: last, to: cell });
      last = cell;
      this.#lastCell = cell;
    };
    const finish = (): void => {
      map.edit({ type: 'endStroke' });
      isPainting.value = false;
    };
    // A touch may become a pinch, so it paints only once it moves or lifts.
    if (pointing.by !== 'touch') enter(pointing.cell);
    return {
      enter,
      abandon: finish,
      end: () => {
        if (!isPainting.peek()) enter(pointing.cell);
        finish();
      },
    };
  }

  #begin(pointing: Pointing): Stroke | null {
    const [brush, grid] = [this.#brush.peek(), this.#bench.map.cells.peek()];
    if (!brush || !grid || pointing.cell === NO_CELL) return null;
    if (comesSingly(brush)) return { ...this.stroke(brush, pointing), enter: () => {} };
    if (this.#lastCell === NO_CELL) return this.stroke(brush, pointing);
    // A road needs two cells, so a click beside the last one joins them.
    const extendsRoad =
      brush.layer === 'roads' && brush.value === 1 && distance(grid, this.#lastCell, pointing.cell) === 1;
    return this.stroke(brush, pointing, pointing.shift || extendsRoad ? this.#lastCell : pointing.cell);
  }

  #reset(): void {
    const { map, editTool } = this.#bench;
    this.#lastCell = NO_CELL;
    if (map.shape.peek() === 'square' && editTool.peek() !== 'units') editTool.value = 'terrain';
  }
}

/** A brush for stairs, a shrine or the like paints only the cell on which its stroke starts. */
function comesSingly({ layer, value }: Omit<Brush, 'size'>): boolean {
  return layer === 'terrain' && TERRAIN_TABLE[Number(value)].sign !== undefined;
}
