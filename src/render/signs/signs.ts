import type { SignKind } from '../../animation/figure';
import { GOLD, HARM, IVORY } from '../inks';

interface SignStyle {
  readonly colour: string;
  /** What stands for its icon in the text view. */
  readonly spelling: string;
}

/** A sign is the icon of its name, and perhaps a number. The 3D view, the text view and the legend draw from this. */
export const SIGNS: Readonly<Record<SignKind, SignStyle>> = {
  asleep: { colour: IVORY, spelling: 'z' },
  patrol: { colour: IVORY, spelling: '°' },
  alert: { colour: GOLD, spelling: '!' },
  search: { colour: GOLD, spelling: '?' },
  flee: { colour: IVORY, spelling: '«' },
  stunned: { colour: GOLD, spelling: '*' },
  furious: { colour: GOLD, spelling: '!!' },
  lured: { colour: IVORY, spelling: '♪' },
  snared: { colour: IVORY, spelling: '#' },
  order: { colour: IVORY, spelling: '○' },
  above: { colour: IVORY, spelling: '▲' },
  below: { colour: IVORY, spelling: '▼' },
  damage: { colour: HARM, spelling: '◆' },
  heart: { colour: HARM, spelling: '♥' },
  death: { colour: IVORY, spelling: '†' },
  pay: { colour: GOLD, spelling: '$' },
  cornered: { colour: HARM, spelling: '×' },
};

export function isSignKind(name: string): name is SignKind {
  return Object.hasOwn(SIGNS, name);
}

/** Health's pips: those that a figure will keep, is about to lose, and has lost. */
export const PIPS = {
  kept: { icon: 'pip', colour: IVORY },
  pending: { icon: 'pip', colour: HARM },
  lost: { icon: 'pip', colour: '#3a3548' },
} as const;
