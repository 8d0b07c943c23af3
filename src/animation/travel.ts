import { arch, between, type Ground, type Motion, spotOf, yawBetween } from './pose';

// The calm pace. The timeline runs its clock faster for a quicker one.
export const CELLS_A_SECOND = 4;
export const RADIANS_A_SECOND = Math.PI;

const STRIDE_SQUASH = 0.07;
const STRIDE = 0.85;

/** Turns on the spot, the short way round. */
export function turn(fromYaw: number, toYaw: number): Motion {
  const whole = 2 * Math.PI;
  const angle = toYaw - fromYaw - whole * Math.round((toYaw - fromYaw) / whole);
  return {
    seconds: Math.abs(angle) / RADIANS_A_SECOND,
    apply(pose, progress): void {
      pose.yaw = fromYaw + angle * progress;
    },
  };
}

/**
 * One quadratic Bézier curve a cell, from edge midpoint to edge midpoint with the cell's centre as control
 * point. The first and last have an end on that centre, so the figure starts and stops at rest.
 */
export function travel(ground: Ground, path: readonly number[], cellsASecond = CELLS_A_SECOND): Motion {
  const last = path.length - 1;
  return {
    seconds: path.length / cellsASecond,
    apply(pose, progress): void {
      const index = Math.min(Math.floor(progress * path.length), last);
      const along = progress * path.length - index;
      const before = path[Math.max(index - 1, 0)];
      const after = path[Math.min(index + 1, last)];
      const centre = spotOf(ground, path[index]);
      const [entry, exit] = [before, after].map((cell) => between(centre, spotOf(ground, cell), 0.5));
      // The curve touches the line between these two.
      const [back, front] = [between(entry, centre, along), between(centre, exit, along)];
      const { x, z } = between(back, front, along);
      Object.assign(pose, { x, y: ground.heightAt(x, z), z });
      pose.stretch = 1 - STRIDE_SQUASH * arch(along);
      pose.stride = STRIDE * arch(along) * (index % 2 === 0 ? 1 : -1);
      pose.rightArm = pose.leftArm = 0;
      // A single step is too short to turn its back for.
      pose.intent = Math.min(1, (Math.min(progress, 1 - progress) * path.length) ** 2 / 2);
      // At rest the curve has no tangent, but the first and last curves are straight.
      if (index === 0 || index === last) pose.yaw = yawBetween(ground.grid, before, after);
      else pose.yaw = Math.atan2(front.x - back.x, back.z - front.z);
    },
  };
}
