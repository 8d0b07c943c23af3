import type { Gait } from '../shared/protocol/cues';
import { arch, between, type Ground, type Motion, mix, spotOf } from './pose';

// Every motion but walking. Times are at the calm pace.

const LUNGE_REACH = 8;
/** The share of a lunge spent drawing back. */
const DRAW_BACK = 0.45;
const LEAP_HEIGHT = 9;
/** The share of a push spent sliding, before a fall begins. */
const SLIDE = 0.55;

type Rise = (fromY: number, toY: number, progress: number) => number;

/** A straight line over the plan, with the height left to `rise`. */
function flight(ground: Ground, from: number, to: number, seconds: number, rise: Rise): Motion {
  return {
    seconds,
    apply(pose, progress): void {
      // The ground may move while the figure is in the air.
      const [start, end] = [spotOf(ground, from), spotOf(ground, to)];
      const { x, z } = between(start, end, 1 - (1 - progress) ** 2);
      Object.assign(pose, { x, y: Math.max(rise(start.y, end.y, progress), ground.heightAt(x, z)), z });
    },
  };
}

function fall(fromY: number, toY: number, progress: number): number {
  return mix(fromY, toY, Math.max(0, (progress - SLIDE) / (1 - SLIDE)) ** 2);
}

/** Carries a figure out over a pit, level with the brink. Its death takes it down from there. */
export function overTheBrink(ground: Ground, path: readonly number[]): Motion {
  const [brink, pit] = path.slice(-2);
  const brinkY = spotOf(ground, brink).y;
  return flight(ground, path[0], pit, 0.7 + 0.1 * path.length, (fromY, _toY, t) => mix(fromY, brinkY, t));
}

/** Gets from one cell to another without walking, and keeps the figure's facing. */
export function displacement(
  ground: Ground,
  from: number,
  to: number,
  gait: Exclude<Gait, 'walk' | 'charge'>,
): Motion {
  switch (gait) {
    case 'pushed':
      return flight(ground, from, to, 0.9, fall);
    case 'leap':
      return flight(ground, from, to, 1.1, (fromY, toY, t) => mix(fromY, toY, t * t) + LEAP_HEIGHT * arch(t));
    case 'climb':
      return flight(ground, from, to, 1.3, (fromY, toY, t) => mix(fromY, toY, Math.min(1, 2 * t)));
    case 'blink':
      return {
        seconds: 0.8,
        apply(pose, progress): void {
          Object.assign(pose, spotOf(ground, progress < 0.5 ? from : to));
          pose.size = Math.abs(1 - 2 * progress);
          pose.stretch = 1 + arch(progress);
        },
      };
  }
}

/** Draws back, darts forward and returns. The blow lands at about the middle. */
export function lunge(yaw: number): Motion {
  return {
    seconds: 0.9,
    apply(pose, progress): void {
      const drawingBack = progress < DRAW_BACK;
      const thrust = drawingBack
        ? -0.3 * arch(progress / DRAW_BACK)
        : arch(Math.sqrt((progress - DRAW_BACK) / (1 - DRAW_BACK)));
      pose.x += Math.sin(yaw) * LUNGE_REACH * thrust;
      pose.z -= Math.cos(yaw) * LUNGE_REACH * thrust;
      pose.intent = 0.5 * arch(progress);
      // The blow uses up whatever stance led to it.
      const held = drawingBack ? 1 : Math.max(0, 1 - 6 * (progress - DRAW_BACK));
      pose.lean = pose.lean * held + 0.45 * thrust;
      pose.stretch = mix(1, pose.stretch, held);
      pose.stride = pose.stride * held + 0.7 * thrust;
      pose.rightArm = pose.rightArm * held - (drawingBack ? 3 : 0.9) * thrust;
      pose.leftArm = pose.leftArm * held - (drawingBack ? 3 : 0.9) * thrust;
    },
  };
}

export const RECOIL: Motion = {
  seconds: 0.7,
  apply(pose, progress): void {
    const jolt = arch(Math.sqrt(progress));
    pose.lean -= 0.4 * jolt;
    pose.stretch *= 1 - 0.18 * jolt;
    pose.rightArm += 0.7 * jolt;
    pose.leftArm += 1.1 * jolt;
    pose.flash = 1 - progress;
  },
};

/** The share of a guardian's entrance at which it lands. */
export const LANDING = 0.5;

/** A guardian crouches, leaps, lands and raises its arms. */
export const ENTRANCE: Motion = {
  seconds: 3.6,
  apply(pose, progress): void {
    const during = (from: number, to: number): number => Math.max(0, arch((progress - from) / (to - from)));
    const [flight, roar] = [during(0.18, LANDING), during(0.6, 1)];
    pose.y += 2 * LEAP_HEIGHT * flight;
    pose.stretch *= 1 - 0.3 * (during(0, 0.2) + during(LANDING, 0.64)) + 0.15 * flight;
    pose.size *= 1 + 0.25 * roar;
    pose.rightArm = pose.leftArm = mix(pose.rightArm, 2, flight + roar);
  },
};

export const APPEAR: Motion = {
  seconds: 0.45,
  apply(pose, progress): void {
    pose.size *= progress + 0.3 * arch(progress);
  },
};

export const VANISH: Motion = {
  seconds: 0.35,
  apply(pose, progress): void {
    pose.size *= 1 - progress;
  },
};

/** Changes nothing, but like any motion it holds back the figure's new state until it ends. */
export const WAIT: Motion = { seconds: 0, apply(): void {} };
