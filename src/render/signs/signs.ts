import type { SignKind } from '../../animation/figure';
import type { StateName } from '../../shared/protocol/view';
import type { IconName } from '../overlay/sprites';

export interface SignStyle {
  /** The shape behind it, and that shape's colour. */
  readonly plate?: readonly [shape: 'tile' | 'coin' | 'diamond', colour: string];
  /** A white border round the plate, so that it stands out on any ground. */
  readonly isBordered?: boolean;
  /** Comes before its text. */
  readonly icon?: readonly [shape: IconName, colour: string];
  /** A multiple of the usual size. */
  readonly size?: number;
  /** What stands for its plate and icon in the text view. */
  readonly prefix: string;
}

const [DARK, WHITE] = ['#171a24', '#ffffff'];
const [HIGH, LOW] = ['#ffb35c', '#6fd0ff'];
const BEAD = { isBordered: true, size: 1.08, prefix: '' };

/** The small signs on figures and cells. The 3D view, the text view and the legend all draw from this table. */
export const SIGNS: Readonly<Record<SignKind, SignStyle>> = {
  damage: { plate: ['tile', '#d8261a'], prefix: '-' },
  danger: { plate: ['tile', '#d8261a'], size: 1.25, prefix: '-' },
  threat: { plate: ['diamond', '#ffc61a'], size: 1.12, prefix: '◆' },
  order: { plate: ['coin', '#4a5068'], prefix: '○' },
  above: { icon: ['up', HIGH], prefix: '▲' },
  below: { icon: ['down', LOW], prefix: '▼' },
  condition: { plate: ['tile', DARK], size: 0.8, prefix: '' },
  outcome: { plate: ['tile', '#0b7d70'], size: 0.85, prefix: '' },
  death: { icon: ['skull', WHITE], size: 1.75, prefix: '†' },
  pay: { plate: ['tile', '#0b7d70'], icon: ['shard', '#9ff6ff'], size: 1.15, prefix: '$' },
  next: { plate: ['tile', '#7b3fe0'], icon: ['onward', WHITE], prefix: '→' },
  flat: { plate: ['coin', WHITE], size: 0.62, prefix: '' },
  slope: { ...BEAD, plate: ['coin', '#12803a'], icon: ['steps', WHITE] },
  rise: { ...BEAD, plate: ['coin', '#c2570a'], icon: ['up', WHITE] },
  drop: { ...BEAD, plate: ['coin', '#1565d8'], icon: ['down', WHITE] },
  pit: { ...BEAD, plate: ['coin', '#e22bd0'], icon: ['dying', WHITE] },
  barrier: { ...BEAD, plate: ['coin', DARK], icon: ['pip', '#b8bdcc'] },
};

/** A health bar's pips: those that a figure will keep, is about to lose, and has lost. */
export const PIP_COLOURS = { kept: '#86e39a', pending: '#ff4a38', lost: '#3a3d4c' } as const;

export const STATE_COLOURS: Readonly<Record<StateName, string>> = {
  asleep: '#a9c4ff',
  patrol: '#f2f4fa',
  alert: '#ffd83d',
  hunt: '#ffa23d',
  windUp: '#ff5040',
  stunned: '#fff3a0',
  search: '#ffd83d',
  flee: '#ffffff',
  dying: '#c8c8d0',
};
