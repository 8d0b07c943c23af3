import { COLUMN_SPACING, HEX_ROW_SPACING, INNER_RADIUS, OUTER_RADIUS } from '../../shared/grid/position';
import { STEP_X, STEP_Z, type Template, type TemplateVertex } from './templates';

/**
 * Plan positions are whole steps of this lattice, and weights whole 255ths (which thirds and fifths are).
 * So two cells compute a shared vertex to the very same bits, and no crack can open between them.
 */
export const LATTICE_STEPS = 240;
const WHOLE_WEIGHT = 255;
export const LIFT_STEPS = 64;

/** A chunk's vertex holds a cell's place in its chunk above a vertex's place in this table. */
export const TEMPLATE_BITS = 16;
export const TABLE_SIDE = 2 ** (TEMPLATE_BITS / 2);
const VERTEX_WORDS = 4;

/** Every template used so far, with its vertices packed as the shader reads them. */
export class TemplateTable {
  readonly words = new Uint32Array(VERTEX_WORDS * 2 ** TEMPLATE_BITS);
  vertexCount = 0;
  readonly #places = new Map<Template, number>();

  /** The place in the table of a template's first vertex. The others follow it. */
  placeOf(template: Template): number {
    let place = this.#places.get(template);
    if (place === undefined) {
      place = this.vertexCount;
      for (const vertex of template.vertices) this.words.set(pack(vertex), VERTEX_WORDS * this.vertexCount++);
      this.#places.set(template, place);
    }
    return place;
  }
}

function pack({ x, z, lift, corner, height, colour, material }: TemplateVertex): number[] {
  const halves = (low: number, high: number): number => (Math.round(low) & 0xffff) | (Math.round(high) << 16);
  const bytes = (...shares: number[]): number =>
    shares.reduce(
      (word, share, place) =>
        word | (Math.round(Math.min(Math.max(share, 0), 1) * WHOLE_WEIGHT) << (8 * place)),
      0,
    );
  // The vertex's place in the triangle of the three cells' centres, by which light and fog blend.
  const next = (corner + 1) % STEP_X.length;
  const area = COLUMN_SPACING * HEX_ROW_SPACING;
  const nearFirst = (x * STEP_Z[next] - z * STEP_X[next]) / area;
  const nearSecond = (z * STEP_X[corner] - x * STEP_Z[corner]) / area;
  return [
    halves((x / INNER_RADIUS) * LATTICE_STEPS, (z / OUTER_RADIUS) * LATTICE_STEPS),
    halves(lift * LIFT_STEPS, material | (corner << 8)),
    bytes(height[1], height[2], colour[1], colour[2]),
    bytes(nearFirst, nearSecond),
  ];
}
