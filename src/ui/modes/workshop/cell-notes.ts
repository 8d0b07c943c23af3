import { signal } from '@preact/signals';
import type { Finding } from '../../../client/search-replay';
import type { Overlay } from '../../../render/board';
import { TERRAINS } from '../../../shared/content/terrain';
import { type Cells, elevationAt, terrainAt } from '../../../shared/grid/cells';
import { coordinatesOf, NO_CELL, rowOf } from '../../../shared/grid/grid';
import { cubeQ } from '../../../shared/grid/hex';
import { COLUMN_SPACING } from '../../../shared/grid/position';
import { ALGORITHMS, type SearchMethod } from '../../../shared/protocol/search-method';
import { inUnits, rounded, roundedSum } from './explanation';
import type { SearchLab } from './search-lab';
import type { Workbench } from './workbench';

export type LabelKind = 'none' | 'offset' | 'cube' | 'elevation';

const ink = 'note' as const;
/** A cell this wide shows g + h; a narrower one shows only f. */
const ROOMY_CELL_PX = 56;
const GO_BY_F: readonly SearchMethod['algorithm'][] = ['astar', 'jps', 'subgoals'];

/** Labels and arrows on the cells that are on screen and large enough to hold them. */
export class CellNotes {
  readonly kind = signal<LabelKind>('none');
  /** Whether the view is close enough to read labels. */
  readonly isLegible = signal(false);
  readonly #bench: Workbench;
  readonly #lab: SearchLab;
  #frame = 0;

  constructor(bench: Workbench, lab: SearchLab) {
    this.#lab = lab;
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
    const { map, replay, subject, page, isGrowing } = this.#bench;
    const [cells, kind] = [map.cells.peek(), this.kind.peek()];
    const showsSearch = subject.peek() === 'lab' && replay.trace.peek() !== null;
    const isWanted = !isGrowing.peek() && (kind !== 'none' || showsSearch);
    const legible = isWanted ? page.board.legibleCells() : [];
    this.isLegible.value = legible.length > 0;
    if (!cells || legible.length === 0) {
      page.board.showOverlay('notes', null);
      return;
    }
    const search = showsSearch ? this.#searchNotes(cells, legible) : {};
    // Walls get no label, which would cover the labels behind them.
    const places =
      kind !== 'none' &&
      legible
        .filter((cell) => !TERRAINS[terrainAt(cells, cell).ground].opaque)
        .map((cell) => ({ cell, text: placeText(kind, cells, cell), ink }));
    page.board.showOverlay('notes', places ? { ...search, labels: places } : search);
  }

  #searchNotes(cells: Cells, legible: readonly number[]): Overlay {
    const { replay, page, method } = this.#bench;
    const found = legible.flatMap((cell) => {
      const finding = replay.findingAt(cell);
      return finding ? { cell, ...finding } : [];
    });
    const isRoomy = page.board.viewpoint.camera.scale * COLUMN_SPACING >= ROOMY_CELL_PX;
    // The path may use another, equally cheap parent than the trace, so its cells point along it.
    const picksParents = ALGORITHMS.hex.includes(method.peek().algorithm);
    const path = picksParents && replay.isFinished.peek() ? (this.#lab.journey.peek()?.route.path ?? []) : [];
    const pathParents = new Map(path.slice(1).map((cell, index) => [cell, path[index]]));
    return {
      labels: found.map((finding) => ({
        cell: finding.cell,
        text: findingText(finding, cells, method.peek(), isRoomy),
        ink,
      })),
      arrows: found
        .filter(({ parent }) => parent !== NO_CELL)
        .map(({ cell, parent }) => ({ from: cell, to: pathParents.get(cell) ?? parent, ink })),
    };
  }
}

/** The value that the algorithm sorts by and, where there is room, its parts. */
function findingText(
  { cost, estimate }: Finding,
  cells: Cells,
  method: SearchMethod,
  isRoomy: boolean,
): string {
  const [far, left] = [cost, estimate].map((value) => inUnits(value, cells, method));
  const [g, h, f] = roundedSum(far, left, 1);
  if (method.algorithm === 'greedy') return `${isRoomy ? `g=${g}\nh=` : ''}${rounded(left, 1)}`;
  if (GO_BY_F.includes(method.algorithm)) return isRoomy ? `${g}\n+${h}\n=${f}` : `${f}`;
  return `${g}`;
}

function placeText(kind: Exclude<LabelKind, 'none'>, cells: Cells, cell: number): string {
  if (kind === 'elevation') return `${elevationAt(cells, cell)}`;
  if (kind === 'offset' || cells.shape === 'square') return coordinatesOf(cells, cell).join();
  const [q, r] = [cubeQ(cells, cell), rowOf(cells, cell)];
  return `${q},${r}\n${-q - r}`;
}
