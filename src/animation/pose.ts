import type { Grid } from '../shared/grid/grid';
import { type Direction, degreesOf } from '../shared/grid/hex';
import { centreX, centreZ } from '../shared/grid/position';

/** In world units. */
export interface Position {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** What figures stand on. */
export interface Ground {
  readonly grid: Grid;
  heightAt(x: number, z: number): number;
}

export const AT_REST = {
  /** The middle of its feet. */
  x: 0,
  y: 0,
  z: 0,
  /** Radians clockwise from north, and forward from upright. */
  yaw: 0,
  lean: 0,
  /** From 0, when it shows its face to the viewer, to 1, when it looks where it is going. */
  intent: 0,
  /** 1 as modelled, and 0 when gone. */
  size: 1,
  /** Above 1 it is taller and thinner. */
  stretch: 1,
  /** Radians: how far the legs are apart, and how far each arm is raised. */
  stride: 0,
  rightArm: 0,
  leftArm: 0,
  /** How far its eyes are open, as a share of the usual. */
  eyes: 1,
  /** From 0 to 1: how white it is from a blow. */
  flash: 0,
  /** It lies in pieces. */
  broken: false,
};

/** How a figure stands at one moment. */
export type Pose = typeof AT_REST;

/** A change of pose that depends only on its progress from 0 to 1, and so never on the frame rate. */
export interface Motion {
  readonly seconds: number;
  apply(pose: Pose, progress: number): void;
}

export function spotOf(ground: Ground, cell: number): Position {
  const [x, z] = [centreX(ground.grid, cell), centreZ(ground.grid, cell)];
  return { x, y: ground.heightAt(x, z), z };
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

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** `lift` raises it above the straight line. */
export function between(from: Position, to: Position, share: number, lift = 0): Position {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) + lift, z: mix(from.z, to.z, share) };
}

/** A place on a circle round another, and `lift` above it. */
export function beside({ x, y, z }: Position, angle: number, reach: number, lift: number): Position {
  return { x: x + Math.sin(angle) * reach, y: y + lift, z: z + Math.cos(angle) * reach };
}

/** Rises from 0 to 1 at half way, and falls back. */
export function arch(progress: number): number {
  return 4 * progress * (1 - progress);
}
