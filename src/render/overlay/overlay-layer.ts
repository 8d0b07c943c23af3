import { arch, createPose, mix, yawBetween, yawOf } from '../../animation/pose';
import { cellAt, columnOf, type Grid, NO_CELL, rowOf } from '../../shared/grid/grid';
import { DIRECTIONS, type Direction, neighbour } from '../../shared/grid/hex';
import { centreX, centreZ } from '../../shared/grid/position';
import type { Arrow, Ink, Overlay } from '../board';
import { packColour } from '../colour';
import { addBody } from '../figures/body';
import { Cubes } from '../figures/cubes';
import { INKS } from '../inks';
import type { HeightField } from '../terrain/height-field';
import { fittingSize, Placing, Quads } from './quads';
import { SPRITES } from './sprites';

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
  stale = false;
  isHidden = false;

  lay(heights: HeightField): void {
    const { areas = [], outlines = [], lines = [], arrows = [], labels = [], ghosts = [] } = this.overlay;
    for (const list of [this.cells, this.strokes, this.labels, this.ghosts]) list.clear();
    for (const { cells, ink } of areas) layArea(this.cells, heights, cells, ink);
    for (const { cells, ink } of outlines) layOutlines(this.cells, heights, cells, ink);
    for (const { cells, ink } of lines) layLine(this.strokes, heights, cells, ink);
    for (const arrow of arrows) layArrow(this, heights, arrow);
    for (const { cell, facing, look, ink } of ghosts) {
      const [x, y, z] = [
        centreX(heights.cells, cell),
        heights.markHeightOf(cell),
        centreZ(heights.cells, cell),
      ];
      addBody(
        this.ghosts,
        look,
        { ...createPose(), x, y, z, yaw: yawOf(facing) },
        (heights.turns * Math.PI) / 3,
        INKS[ink].colour,
      );
    }
    for (const { cell, text, ink } of labels) {
      // Notes can be on every cell, and would overlap if enlarged.
      const grows = ink !== 'note' && heights.detail === 'fine';
      onCell(this.labels, heights, cell)
        .inked(packColour(INKS[ink].colour), Placing.facesCamera | (grows ? Placing.grows : 0))
        .text(text, fittingSize(text, LABEL_SIDE, LABEL_SIZE));
    }
    this.stale = false;
  }
}

function onCell(quads: Quads, heights: HeightField, cell: number): Quads {
  return quads.at(centreX(heights.cells, cell), heights.markHeightOf(cell), centreZ(heights.cells, cell));
}

function across(grid: Grid, cell: number, way: Direction): number {
  if (grid.shape === 'hex') return neighbour(grid, cell, way);
  const side = SQUARE_SIDES[way];
  return side ? cellAt(grid, columnOf(grid, cell) + side[0], rowOf(grid, cell) + side[1]) : NO_CELL;
}

function layArea(quads: Quads, heights: HeightField, cells: readonly number[], ink: Ink): void {
  const { colour, wash, strength } = INKS[ink];
  const inside = new Set(cells);
  quads.inked(packColour(colour, strength), Placing.onGround);
  for (const cell of inside) {
    let edges = 0;
    for (const way of DIRECTIONS) if (!inside.has(across(heights.cells, cell, way))) edges |= 1 << way;
    onCell(quads, heights, cell).cell(wash, false, edges);
  }
}

function layOutlines(quads: Quads, heights: HeightField, cells: readonly number[], ink: Ink): void {
  const { colour, ring, fill = 0 } = INKS[ink];
  // A lone ring is enlarged from afar so that it can be found, but a filled one has to fit its cell.
  quads.inked(packColour(colour, fill), cells.length === 1 && fill === 0 ? Placing.grows : Placing.onGround);
  for (const cell of cells) onCell(quads, heights, cell).cell(ring, true, 0);
}

/** A mitred strip through the cells' centres, with a vertex only where it bends or climbs. */
function layLine(quads: Quads, heights: HeightField, cells: readonly number[], ink: Ink): void {
  const last = cells.length - 1;
  if (last < 1) return;
  const heading = (step: number): number => yawBetween(heights.cells, cells[step], cells[step + 1]);
  const climbs = (step: number): boolean =>
    heights.heightOf(cells[step]) !== heights.heightOf(cells[step + 1]);
  quads.inked(packColour(INKS[ink].colour), Placing.grows);
  for (const [index, cell] of cells.entries()) {
    const [before, after] = [Math.max(index - 1, 0), Math.min(index, last - 1)];
    const [arriving, leaving] = [heading(before), heading(after)];
    const isEnd = index === 0 || index === last;
    if (!isEnd && Math.abs(arriving - leaving) < 1e-6 && !climbs(before) && !climbs(after)) continue;
    const mitre =
      (LINE_WIDTH * (INKS[ink].weight ?? 1)) / 2 / Math.max(1 + Math.cos(arriving - leaving), 0.5);
    const x = (Math.cos(arriving) + Math.cos(leaving)) * mitre;
    const z = (Math.sin(arriving) + Math.sin(leaving)) * mitre;
    onCell(quads, heights, cell).lineEnd(x, z);
    if (!isEnd) quads.lineEnd(x, z);
  }
}

/** A note's arrow lies across an edge. Any other is drawn under the figures, and again faintly over them. */
function layArrow({ strokes, labels }: OverlayLayer, heights: HeightField, arrow: Arrow): void {
  const { from, to, ink } = arrow;
  const { cells } = heights;
  const [x, z] = [centreX(cells, to) - centreX(cells, from), centreZ(cells, to) - centreZ(cells, from)];
  const [length, yaw] = [Math.hypot(x, z), yawBetween(cells, from, to)];
  if (ink === 'note') {
    onCell(strokes, heights, from).inked(packColour(INKS.note.colour), Placing.onGround);
    strokes.sprite(SPRITES.arrow, x / 2, z / 2, NOTE_ARROW_SIZE, NOTE_ARROW_SIZE, yaw);
    return;
  }
  const { weight: ownWeight = 1, isLobbed, follows, goesOn } = arrow;
  const weight = ownWeight * (INKS[ink].weight ?? 1);
  const [width, head] = [ARROW.width * weight, (ARROW.head * (1 + weight)) / 2];
  const [rightX, rightZ, end] = [Math.cos(yaw), Math.sin(yaw), goesOn ? 1 : 1 - ARROW.gap / length];
  const [fromY, toY, rise] = [
    heights.markHeightOf(from),
    heights.markHeightOf(to),
    isLobbed ? LOB.rise * length : 0,
  ];
  const pieces = isLobbed ? Math.round(length / LOB.pitch) : TAIL.pieces;
  const widthAt = (share: number): number => width * (follows ? 1 : mix(TAIL.start, 1, share));
  for (const quads of [strokes, labels]) {
    const colour = packColour(INKS[ink].colour, quads === strokes ? 1 : THROUGH_FIGURES);
    const at = (share: number, placing: number = Placing.onGround): Quads =>
      quads
        .inked(colour, placing)
        .at(
          centreX(cells, from) + x * share * end + rightX * LANE,
          mix(fromY, toY, share) + rise * arch(share),
          centreZ(cells, from) + z * share * end + rightZ * LANE,
        );
    for (let piece = 0; piece < pieces; piece++) {
      const ends = [piece / pieces, (piece + 1) / pieces];
      const dot = widthAt(0.5 + ends[0] / 2);
      if (isLobbed) at(ends[0], Placing.facesCamera).sprite(SPRITES.disc, 0, 0, dot, dot);
      else
        for (const share of ends)
          at(share).lineEnd((rightX * widthAt(share)) / 2, (rightZ * widthAt(share)) / 2);
    }
    if (!goesOn) at(1).sprite(SPRITES.pointer, 0, 0, head, head, yaw);
  }
}
