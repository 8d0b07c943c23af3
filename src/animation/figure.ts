import type { Direction } from '../shared/hex';
import type { Look } from '../shared/look';
import type { StateName } from '../shared/view';

export interface Figure {
  readonly id: number;
  readonly cell: number;
  readonly facing: Direction;
  readonly look: Look;
  /** The hero carries the lantern, and walls in front of the hero are cut away. */
  readonly role: 'hero' | 'foe' | 'keeper' | 'plain';
  readonly health?: { readonly left: number; readonly full: number };
  readonly state?: StateName;
}
