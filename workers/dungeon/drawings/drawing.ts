import type { MonsterName } from '../../../src/shared/content/monsters';

/**
 * A shut room, drawn as a hexagon. Each cell is a glyph and its elevation, and cells are two spaces apart.
 * Besides the map's own glyphs, these are floor:
 *
 *   A to E  a foe's post           r  road, joined to the roads beside it
 *   ,       cluttered              p  behind a parapet;  g  the same, with a road, which makes a gate
 *   x       where the stairs, a cache or a chest go
 *
 * Water and lava lie one level below their lowest shore, where they can be seen.
 *
 * The hero comes in at the west corner, which is high in all but one of a region's rooms. The way out is one of the
 * three corners on the east side, which must be at elevation 2, 3 or 4 and have none of the posts A to D on or
 * beside it. E is filled only on deeper floors, and may be beside the way out.
 */
export interface Drawing {
  readonly title: string;
  readonly picture: string;
  /** For each post in order, the kinds that can hold it. One of those that live on the floor is drawn. */
  readonly cast: readonly (readonly MonsterName[])[];
  /** The letters of the posts whose foes start asleep. The others start hunting. */
  readonly sleepers?: string;
}
