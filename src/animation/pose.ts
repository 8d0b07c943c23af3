import type { Grid } from '../shared/grid/grid';
import { type Direction, degreesOf } from '../shared/grid/hex';
import { centreX, centreZ } from '../shared/grid/position';

/** What figures stand on. */
export interface Ground {
  readonly grid: Grid;
  heightAt(x: number, z: number): number;
}

/** How a figure stands at one moment. */
export interface Pose {
  /** The middle of its feet, in world units. */
  x: number;
  y: number;
  z: number;
  /** Radians clockwise from north, and forward from upright. */
  yaw: number;
  lean: number;
  /** From 0, when it shows its face to the viewer, to 1, when it looks where it is going. */
  intent: number;
  /** 1 as modelled, and 0 when gone. */
  size: number;
  /** Above 1 it is taller and thinner. */
  stretch: number;
  /** Radians: how far the legs are apart, and how far each arm is raised. */
  stride: number;
  rightArm: number;
  leftArm: number;
  /** How far its eyes are open, as a share of the usual. */
  eyes: number;
  /** From 0 to 1: how white it is from a blow. */
  flash: number;
  /** It lies in pieces. */
  broken: boolean;
}

/** A change of pose that depends only on its progress from 0 to 1, and so never on the frame rate. */
export interface Motion {
  readonly seconds: number;
  apply(pose: Pose, progress: number): void;
}

export function createPose(): Pose {
  return {
    x: 0,
    y: 0,
    z: 0,
    yaw: 0,
    lean: 0,
    intent: 0,
    size: 1,
    stretch: 1,
    stride: 0,
    rightArm: 0,
    leftArm: 0,
    eyes: 1,
    flash: 0,
    broken: false,
  };
}

export function standOn(pose: Pose, ground: Ground, cell: number): void {
  pose.x = centreX(ground.grid, cell);
  pose.z = centreZ(ground.grid, cell);
  pose.y = ground.heightAt(pose.x, pose.z);
}

export function yawOf(facing: Direction): number {
  return (degreesOf(facing) * Math.PI) / 180;
}

export function yawBetween(grid: Grid, from: number, to: number): number {
  return Math.atan2(centreX(grid, to) - centreX(grid, from), centreZ(grid, from) - centreZ(grid, to));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Rises from 0 to 1 at half way, and falls back. */
export function arch(progress: number): number {
  return 4 * progress * (1 - progress);
}
