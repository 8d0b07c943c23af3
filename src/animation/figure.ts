import type { Look } from '../shared/content/look';
import type { Direction } from '../shared/grid/hex';
import type { StateName } from '../shared/protocol/view';

export interface Figure {
  readonly id: number;
  readonly cell: number;
  readonly facing: Direction;
  readonly look: Look;
  /** The hero carries the lantern, and walls in front of the hero are cut away. */
  readonly role: 'hero' | 'foe' | 'keeper' | 'plain';
  readonly health?: { readonly left: number; readonly full: number };
  readonly state?: StateName;
  /** Short ASCII words for its conditions, such as "FURY". */
  readonly tag?: string;
}
