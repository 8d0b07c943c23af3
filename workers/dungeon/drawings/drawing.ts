/**
 * A room drawn as map text. Each cell is a glyph and its elevation; cells are two spaces apart, and the outline
 * is convex. Besides the map's own glyphs, these are floor:
 *
 *   a b  in an accent colour      r  road, joined to the roads beside it
 *   ,    cluttered                p  behind a parapet;  g  the same, with a road: a gate
 *   x    where stairs or a treasure go;  X  the same, behind a parapet
 *   m    where the sleeper of a run's first room lies
 *
 * Corridors arrive at cells of the edge that are at elevation 2, 3 or 4 and have no parapet.
 */
export interface Drawing {
  readonly title: string;
  readonly picture: string;
}

export interface RegionDrawings {
  readonly rooms: readonly Drawing[];
  /** Each is a hexagon five cells across, entered at its west corner, from which its chest can be seen. */
  readonly vaults: readonly Drawing[];
}
