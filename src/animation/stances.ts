import type { Pose } from './pose';

export type Posture = Pick<Pose, 'lean' | 'stretch' | 'stride' | 'rightArm' | 'leftArm'>;

export const UPRIGHT: Posture = { lean: 0, stretch: 1, stride: 0, rightArm: 0, leftArm: 0 };

/** How a figure stands while it winds up, which shows the kind of attack that is coming. */
export const STANCES = {
  swing: { lean: -0.2, stretch: 1.04, stride: 0.3, rightArm: 1.5, leftArm: 0.2 },
  burst: { lean: 0, stretch: 0.72, stride: 0, rightArm: 0.9, leftArm: 0.9 },
  aim: { lean: -0.12, stretch: 0.92, stride: 0.55, rightArm: 0.3, leftArm: 0.3 },
  lob: { lean: -0.24, stretch: 1.14, stride: 0.2, rightArm: 0.35, leftArm: 0.35 },
  charge: { lean: 0.34, stretch: 0.84, stride: 0.6, rightArm: -0.5, leftArm: -0.5 },
} as const satisfies Record<string, Posture>;

export type Stance = keyof typeof STANCES;
