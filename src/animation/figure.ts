import type { Look } from '../shared/content/look';
import type { Direction } from '../shared/grid/hex';
import type { StateName } from '../shared/protocol/view';
import type { Stance } from './stances';

export type SignKind =
  | Exclude<StateName, 'hunt' | 'windUp' | 'dying'>
  | 'furious'
  | 'lured'
  | 'snared'
  /** When a mark lands, or a turn of the solver's line. */
  | 'order'
  /** Levels above and below the hero. */
  | 'above'
  | 'below'
  /** The damage that is marked on a cell. */
  | 'damage'
  /** The health that the hero would lose or gain. */
  | 'heart'
  | 'death'
  | 'pay'
  | 'cornered';

export interface Sign {
  readonly kind: SignKind;
  /** A number. */
  readonly text?: string;
}

export interface Figure {
  readonly id: number;
  readonly cell: number;
  readonly facing: Direction;
  readonly look: Look;
  readonly role: 'hero' | 'foe' | 'plain';
  /** `pending` is what it would lose if the hero waited. */
  readonly health?: { readonly left: number; readonly full: number; readonly pending?: number };
  readonly state?: StateName;
  readonly stance?: Stance;
  /** Which way it faces matters now, so an arc at its feet shows it. */
  readonly showsFront?: boolean;
  /** It is a guardian whose doors have yet to shut. */
  readonly awaitsEntrance?: boolean;
  /** Its state or intent, shown over its head. */
  readonly sign?: Sign;
}
