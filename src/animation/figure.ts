import type { Look } from '../shared/content/look';
import type { Edge } from '../shared/grid/edges';
import type { Direction } from '../shared/grid/hex';
import type { StateName } from '../shared/protocol/view';
import type { Stance } from './stances';

export type SignKind =
  /** The damage that is marked on a cell, and on the hero's. */
  | 'damage'
  | 'danger'
  /** When a foe's mark lands, if it is on the hero and if it is not. */
  | 'threat'
  | 'order'
  /** Levels above and below the hero. */
  | 'above'
  | 'below'
  | 'condition'
  /** What the previewed command would do. */
  | 'outcome'
  | 'death'
  | 'pay'
  /** The damage that would be marked on a cell next turn. */
  | 'next'
  /** What lies across an edge of the hero's cell. */
  | 'flat'
  | 'slope'
  | Exclude<Edge, 'level'>;

export interface Sign {
  readonly kind: SignKind;
  /** Short, and ASCII. */
  readonly text?: string;
}

export interface Figure {
  readonly id: number;
  readonly cell: number;
  readonly facing: Direction;
  readonly look: Look;
  /** The hero carries the lantern, and walls in front of the hero are cut away. */
  readonly role: 'hero' | 'foe' | 'plain';
  /** `pending` is what it would lose if the hero waited. */
  readonly health?: { readonly left: number; readonly full: number; readonly pending?: number };
  readonly state?: StateName;
  readonly stance?: Stance;
  /** When its mark lands. It is shown in place of its state. */
  readonly turn?: Sign;
  /** These follow its health. */
  readonly signs?: readonly Sign[];
  /** Its conditions, such as "FURY". */
  readonly tag?: Sign;
  /** One for each edge of its cell, by direction. */
  readonly edges?: readonly Sign[];
}
