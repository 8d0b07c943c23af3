import { signal } from '@preact/signals';
import type { Finding } from '../../client/search-replay';
import { type Cells, elevationAt, terrainAt } from '../../shared/cells';
import { coordinatesOf, NO_CELL, rowOf } from '../../shared/grid';
import { cubeQ } from '../../shared/hex';
import type { SearchMethod } from '../../shared/search-method';
import { Terrain } from '../../shared/terrain';
import { inUnits } from './explanation';
import type { Workbench } from './workbench';

export type LabelKind = 'none' | 'offset' | 'cube' | 'elevation';

/** Labels and arrows on the cells that are on screen and large enough to hold them. */
export class CellNotes {
  readonly kind = signal<LabelKind>('none');
  /** Whether the view is close enough for them. */
  readonly isLegible = signal(false);
  readonly #bench: Workbench;
  #frame = 0;

  constructor(bench: Workbench) {
    this.#bench = bench;
    const { map, replay, subject, page } = bench;
    const showSoon = (): void => {
      this.#frame ||= requestAnimationFrame(() => this.#show());
    };
    bench.watch(showSoon, this.kind, subject, map.revision, replay.position, replay.trace);
    bench.onClose(page.board.onViewpointChange(showSoon));
    bench.onClose(() => cancelAnimationFrame(this.#frame));
  }

  #show(): void {
    this.#frame = 0;
    const { map, replay, subject, page, method, isGrowing } = this.#bench;
    const [cells, kind] = [map.view.peek()?.cells, this.kind.peek()];
    const showsSearch = subject.peek() === 'lab' && replay.trace.peek() !== null;
    if (!cells || isGrowing.peek() || (kind === 'none' && !showsSearch)) {
      page.board.showOverlay('notes', null);
      return;
    }
    const legible = page.board.legibleCells();
    this.isLegible.value = legible.length > 0;
    const notes = legible
      .filter((cell) => terrainAt(cells, cell) !== Terrain.rock)
      .map((cell) => ({ cell, finding: showsSearch ? replay.findingAt(cell) : null }));
    const labels = notes.flatMap(({ cell, finding }) => {
      const text =
        kind === 'none'
          ? finding && findingText(finding, cells, method.peek())
          : placeText(kind, cells, cell);
      return text ? [{ cell, text, ink: 'note' as const }] : [];
    });
    const arrows = notes.flatMap(({ cell, finding }) =>
      finding && finding.parent !== NO_CELL ? [{ from: cell, to: finding.parent, ink: 'note' as const }] : [],
    );
    page.board.showOverlay('notes', labels.length + arrows.length > 0 ? { labels, arrows } : null);
  }
}

function findingText({ cost, estimate }: Finding, cells: Cells, method: SearchMethod): string {
  const [g, h, f] = [cost, estimate, cost + estimate].map((value) =>
    Number(inUnits(value, cells, method).toFixed(1)),
  );
  if (method.algorithm === 'astar') return `g ${g}\nh ${h}\nf ${f}`;
  return method.algorithm === 'greedy' ? `g ${g}\nh ${h}` : `${g}`;
}

function placeText(kind: Exclude<LabelKind, 'none'>, cells: Cells, cell: number): string {
  if (kind === 'elevation') return `${elevationAt(cells, cell)}`;
  if (kind === 'offset' || cells.shape === 'square') return coordinatesOf(cells, cell).join();
  const [q, r] = [cubeQ(cells, cell), rowOf(cells, cell)];
  return `${q}\n${r}\n${-q - r}`;
}
