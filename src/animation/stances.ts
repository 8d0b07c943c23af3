import type { Figure } from './figure';
import type { Pose } from './pose';

/** How a figure stands while it winds up, which shows the kind of attack that is coming. */
const STANCES = {
  swing: { lean: 0.12, stride: 0.3, rightArm: 1.5, leftArm: 1.5 },
  burst: { stretch: 0.8, rightArm: 0.9, leftArm: 0.9 },
  aim: { lean: -0.12, stride: 0.5, rightArm: 0.6, leftArm: 0.6 },
  lob: { lean: -0.16, stretch: 1.08, rightArm: 0.7, leftArm: 0.7 },
  charge: { lean: 0.26, stretch: 0.9, stride: 0.6 },
} as const satisfies Record<string, Partial<Pose>>;

export type Stance = keyof typeof STANCES;

export function postureOf({ stance, state }: Figure): Partial<Pose> {
  if (state === 'dying') return { broken: true };
  // It glares as it winds up.
  if (stance) return { eyes: 0.65, ...STANCES[stance] };
  return state === 'asleep' || state === 'stunned' ? { stretch: 0.86, eyes: 0.25 } : {};
}
