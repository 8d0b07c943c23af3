import type { Figure } from './figure';
import { AT_REST, type Ground, type Motion, type Pose, spotOf, yawOf } from './pose';
import { postureOf } from './stances';

/** A figure leans back from the camera, so on screen it reaches as high as an upright one this many times taller. */
const LOOMING = 1.35;
/** What starts further to the side than this is not over the head. */
const HALF_HEAD = 3.5;

/** A figure on the board, with the motions that it has still to play. */
export class Actor {
  /** Where and how it ends up. */
  figure: Figure;
  /** How far above its feet a point must be to show at the top of its head. */
  height = 0;
  readonly pose = { ...AT_REST };
  /** It has died or left sight, and is removed when its motions end. */
  leaving = false;
  /** It is on its way into a pit, where nothing is to be drawn under it. */
  isOverPit = false;
  /** The cell and yaw in which the motions planned so far will leave it, and when. */
  plannedCell = 0;
  plannedYaw = 0;
  freeAt = 0;
  entersAt = 0;
  /** It lags `figure` until the motions end, so that it does not reveal their outcome early. */
  #posture: Partial<Pose> = {};
  #startCell = 0;
  #motions: { readonly start: number; readonly motion: Motion }[] = [];
  #wounds: { readonly time: number; readonly amount: number }[] = [];

  constructor(figure: Figure) {
    this.figure = figure;
    this.rest();
  }

  get busy(): boolean {
    return this.#motions.length > 0;
  }

  /** Drops every motion, and stands as the figure ends up. */
  rest(): void {
    this.plannedYaw = yawOf(this.figure.facing);
    this.#posture = { ...postureOf(this.figure), yaw: this.plannedYaw };
    const overhead = this.figure.look.cubes.filter(({ at }) => Math.abs(at[0]) < HALF_HEAD);
    this.height = LOOMING * Math.max(...overhead.map(({ at, size }) => at[1] + size[1]));
    this.startFrom(this.figure.cell);
    this.#motions = [];
    this.#wounds = [];
    this.isOverPit = false;
    this.freeAt = this.entersAt = 0;
  }

  startFrom(cell: number): void {
    this.#startCell = this.plannedCell = cell;
  }

  /** Returns the time at which the motion ends. */
  plan(start: number, motion: Motion): number {
    this.#motions.push({ start, motion });
    this.freeAt = Math.max(this.freeAt, start + motion.seconds);
    return start + motion.seconds;
  }

  planWound(time: number, amount: number): void {
    this.#wounds.push({ time, amount });
  }

  /** Its health as far as the animation has got. A leaving figure's `health` is from before its wounds, and any other's from after. */
  healthAt(now: number): number {
    let left = this.figure.health?.left ?? 0;
    for (const { time, amount } of this.#wounds) {
      if (this.leaving && time <= now) left -= amount;
      if (!this.leaving && time > now) left += amount;
    }
    return left;
  }

  update(now: number, ground: Ground): void {
    if (this.busy && now >= this.freeAt) this.rest();
    const pose = Object.assign(this.pose, AT_REST, this.#posture, spotOf(ground, this.#startCell));
    pose.size = now < this.entersAt ? 0 : 1;
    for (const { start, motion } of this.#motions) {
      if (now >= start)
        motion.apply(pose, now >= start + motion.seconds ? 1 : (now - start) / motion.seconds);
    }
  }
}
