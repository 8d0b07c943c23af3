import { AT_REST, arch, between, mix, yawBetween, yawOf } from '../../animation/pose';
import { cellAt, columnOf, type Grid, NO_CELL, rowOf } from '../../shared/grid/grid';
import { DIRECTIONS, type Direction, neighbour } from '../../shared/grid/hex';
import type { Arrow, Ink, Overlay } from '../board';
import { addBody } from '../figures/body';
import { Cubes } from '../figures/cubes';
import { INKS } from '../inks';
import type { HeightField } from '../terrain/height-field';
import { fittingSize, Placing, Quads } from './quads';

const LINE_WIDTH = 3.6;
const NOTE_ARROW_SIZE = 6;
/** An arrow's usual width, the size of its head, and how far short of a cell's middle that head is. */
const ARROW = { width: 3, head: 5.6, gap: 5.2 };
/** An arrow's opacity where a figure stands in front of it. */
const THROUGH_FIGURES = 0.3;
/** A tail swells from this share of the width, so that any part of it shows which way it points. */
const TAIL = { start: 0.3, pieces: 4 };
/** Arrows keep to the right, so that two which meet on one line stay apart. */
const LANE = 0.9;
/** A lob's height as a share of its length, and the distance between its dots. */
const LOB = { rise: 0.35, pitch: 1.8 };
const LABEL_SIDE = 14;
const LABEL_SIZE = 8.5;
/** On squares, the sides that directions 0, 1, 3 and 4 stand for in the shader. */
const SQUARE_SIDES = [[0, -1], [1, 0], null, [0, 1], [-1, 0], null] as const;

/** One named overlay as quads. It is rebuilt only when it, or the ground under it, changes. */
export class OverlayLayer {
  readonly cells = new Quads();
  readonly strokes = new Quads();
  readonly labels = new Quads();
  readonly ghosts = new Cubes();
  overlay: Overlay = {};
  isStale = false;

  show(overlay: Overlay): void {
    this.overlay = overlay;
    this.isStale = true;
  }

  lay(heights: HeightField): void {
    const { areas = [], outlines = [], lines = [], arrows = [], labels = [], ghosts = [] } = this.overlay;
    for (const list of [this.cells, this.strokes, this.labels, this.ghosts]) list.clear();
    for (const { cells, ink } of areas) layArea(this.cells, heights, cells, ink);
    for (const { cells, ink } of outlines) layOutlines(this.cells, heights, cells, ink);
    for (const { cells, ink } of lines) layLine(this.strokes, heights, cells, ink);
    for (const arrow of arrows) layArrow(this, heights, arrow);
    for (const { cell, facing, look, ink } of ghosts) {
      const pose = { ...AT_REST, ...heights.placeOf(cell), yaw: yawOf(facing) };
      addBody(this.ghosts, look, pose, (heights.turns * Math.PI) / 3, 0, INKS[ink].colour);
    }
    for (const { cell, text, ink } of labels) {
      // Notes can be on every cell, and would overlap if enlarged.
      const grows = ink !== 'note' && heights.detail === 'fine';
      this.labels
        .at(heights.placeOf(cell), INKS[ink].colour, Placing.facesCamera | (grows ? Placing.grows : 0))
        .text(text, fittingSize(text, LABEL_SIDE, LABEL_SIZE));
    }
    this.isStale = false;
  }
}

function across(grid: Grid, cell: number, way: Direction): number {
  if (grid.shape === 'hex') return neighbour(grid, cell, way);
  const side = SQUARE_SIDES[way];
  return side ? cellAt(grid, columnOf(grid, cell) + side[0], rowOf(grid, cell) + side[1]) : NO_CELL;
}

function layArea(quads: Quads, heights: HeightField, cells: readonly number[], ink: Ink): void {
  const { colour, wash, strength } = INKS[ink];
  const inside = new Set(cells);
  for (const cell of inside) {
    let edges = 0;
    for (const way of DIRECTIONS) if (!inside.has(across(heights.cells, cell, way))) edges |= 1 << way;
    quads.at(heights.placeOf(cell), colour, Placing.onGround, strength).cell(wash, false, edges);
  }
}

function layOutlines(quads: Quads, heights: HeightField, cells: readonly number[], ink: Ink): void {
  const { colour, ring, fill } = INKS[ink];
  // A lone ring is enlarged from afar so that it can be found, but a filled one has to fit its cell.
  const placing = cells.length === 1 && fill === 0 ? Placing.grows : Placing.onGround;
  for (const cell of cells) quads.at(heights.placeOf(cell), colour, placing, fill).cell(ring, true, 0);
}

/** A mitred strip through the cells' centres, with a vertex only where it bends or climbs. */
function layLine(quads: Quads, heights: HeightField, cells: readonly number[], ink: Ink): void {
  const last = cells.length - 1;
  if (last < 1) return;
  const heading = (step: number): number => yawBetween(heights.cells, cells[step], cells[step + 1]);
  const climbs = (step: number): boolean =>
    heights.heightOf(cells[step]) !== heights.heightOf(cells[step + 1]);
  const { colour, weight } = INKS[ink];
  for (const [index, cell] of cells.entries()) {
    const [before, after] = [Math.max(index - 1, 0), Math.min(index, last - 1)];
    const [arriving, leaving] = [heading(before), heading(after)];
    const isEnd = index === 0 || index === last;
    if (!isEnd && Math.abs(arriving - leaving) < 1e-6 && !climbs(before) && !climbs(after)) continue;
    const mitre = (LINE_WIDTH * weight) / 2 / Math.max(1 + Math.cos(arriving - leaving), 0.5);
    const x = (Math.cos(arriving) + Math.cos(leaving)) * mitre;
    const z = (Math.sin(arriving) + Math.sin(leaving)) * mitre;
    quads.at(heights.placeOf(cell), colour, Placing.grows).lineEnd(x, z);
    if (!isEnd) quads.lineEnd(x, z);
  }
}

/** A note's arrow lies across an edge. Any other is drawn under the figures, and again faintly over them. */
function layArrow({ strokes, labels }: OverlayLayer, heights: HeightField, arrow: Arrow): void {
  const { colour, weight: inkWeight } = INKS[arrow.ink];
  const [from, to] = [heights.placeOf(arrow.from), heights.placeOf(arrow.to)];
  const [x, z] = [to.x - from.x, to.z - from.z];
  const [length, yaw] = [Math.hypot(x, z), Math.atan2(x, -z)];
  if (arrow.ink === 'note') {
    strokes.at(from, colour, Placing.onGround).sprite('arrow', NOTE_ARROW_SIZE, x / 2, z / 2, yaw);
    return;
  }
  const { isLobbed, follows, goesOn } = arrow;
  const weight = (arrow.weight ?? 1) * inkWeight;
  const [rightX, rightZ, reach] = [Math.cos(yaw), Math.sin(yaw), goesOn ? 1 : 1 - ARROW.gap / length];
  const start = { x: from.x + rightX * LANE, y: from.y, z: from.z + rightZ * LANE };
  const end = { x: start.x + x * reach, y: to.y, z: start.z + z * reach };
  const [rise, pieces] = isLobbed ? [LOB.rise * length, Math.round(length / LOB.pitch)] : [0, TAIL.pieces];
  const widthAt = (share: number): number => ARROW.width * weight * (follows ? 1 : mix(TAIL.start, 1, share));
  for (const quads of [strokes, labels]) {
    const at = (share: number, placing: number = Placing.onGround): Quads =>
      quads.at(
        between(start, end, share, rise * arch(share)),
        colour,
        placing,
        quads === strokes ? 1 : THROUGH_FIGURES,
      );
    for (let piece = 0; piece < pieces; piece++) {
      const ends = [piece / pieces, (piece + 1) / pieces];
      if (isLobbed) at(ends[0], Placing.facesCamera).sprite('disc', widthAt(0.5 + ends[0] / 2));
      else
        for (const share of ends)
          at(share).lineEnd((rightX * widthAt(share)) / 2, (rightZ * widthAt(share)) / 2);
    }
    if (!goesOn) at(1).sprite('pointer', (ARROW.head * (1 + weight)) / 2, 0, 0, yaw);
  }
}
