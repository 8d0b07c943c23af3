import type { Cue, Happening } from '../shared/protocol/cues';
import type { Actor } from './actor';
import {
  damageNumber,
  glitter,
  impact,
  missile,
  noise,
  type Spot,
  shatter,
  sparks,
  type VisualEffect,
} from './effects';
import { BREAK, displacement, lunge, RECOIL, WAIT } from './motions';
import { createPose, type Ground, standOn, yawBetween } from './pose';
import { CELLS_A_SECOND, travel, turn } from './travel';

const CHARGE_CELLS_A_SECOND = 2.5 * CELLS_A_SECOND;
/** The next beat starts this far into a blow, so that a strike and its wound read as one event. */
const FOLLOW_THROUGH = 0.55;

export interface Schedule {
  readonly ground: Ground;
  readonly reducedMotion: boolean;
  actorOf(id: number): Actor | undefined;
  addEffect(start: number, effect: VisualEffect): void;
}

/** Plans the motions and effects that show one cue, and returns the time at which the next beat may start. */
export function choreograph(cue: Cue, start: number, schedule: Schedule): number {
  const spot = (cell: number): Spot => {
    const pose = createPose();
    standOn(pose, schedule.ground, cell);
    return pose;
  };
  const play = (effect: VisualEffect): number => {
    schedule.addEffect(start, effect);
    return effect.seconds;
  };
  const flourish = (effect: VisualEffect): void => {
    if (!schedule.reducedMotion) play(effect);
  };
  const actor = 'id' in cue ? schedule.actorOf(cue.id) : undefined;

  switch (cue.type) {
    case 'move':
      return actor ? planMove(actor, cue, start, schedule.ground) : start;
    case 'lunge':
      return actor ? planLunge(actor, cue.toward, start, schedule.ground) : start;
    case 'missile':
      return start + play(missile(spot(cue.from), spot(cue.to), cue.lobbed));
    case 'roll':
      return start + play(missile(spot(cue.path[0]), spot(cue.path[cue.path.length - 1]), false));
    case 'impact':
      return start + play(impact(cue.cells.map(spot))) * (1 - FOLLOW_THROUGH);
    case 'hurt':
      play(damageNumber(spot(cue.cell), cue.amount, schedule.reducedMotion));
      flourish(cue.amount < 0 ? glitter(spot(cue.cell)) : sparks(spot(cue.cell)));
      actor?.planWound(start, cue.amount);
      actor?.plan(start, cue.amount > 0 && !schedule.reducedMotion ? RECOIL : WAIT);
      return start + RECOIL.seconds * FOLLOW_THROUGH;
    case 'die':
      if (actor) {
        // A death in the same beat as a push waits for the fall.
        const end = actor.plan(Math.max(start, actor.freeAt - RECOIL.seconds * (1 - FOLLOW_THROUGH)), BREAK);
        if (!schedule.reducedMotion) schedule.addEffect(end, shatter(spot(cue.cell), actor.figure.look));
      }
      return start + RECOIL.seconds * FOLLOW_THROUGH;
    case 'noise':
      flourish(noise(spot(cue.cell), cue.radius));
      return start;
    case 'gain':
      flourish(glitter(spot(cue.cell)));
      return start;
    case 'say':
      return start;
  }
}

export function planTurn(actor: Actor, yaw: number, start: number): number {
  const motion = turn(actor.plannedYaw, yaw);
  actor.plannedYaw = yaw;
  return motion.seconds > 1e-6 ? actor.plan(start, motion) : start;
}

function planMove(
  actor: Actor,
  { path, gait }: Happening & { type: 'move' },
  start: number,
  ground: Ground,
): number {
  if (path.length < 2) return actor.plan(start, WAIT);
  const [from, to] = [path[0], path[path.length - 1]];
  actor.plannedCell = to;
  if (gait !== 'walk' && gait !== 'charge') return actor.plan(start, displacement(ground, from, to, gait));

  const turned = planTurn(actor, yawBetween(ground.grid, from, path[1]), start);
  actor.plannedYaw = yawBetween(ground.grid, path[path.length - 2], to);
  return actor.plan(turned, travel(ground, path, gait === 'charge' ? CHARGE_CELLS_A_SECOND : CELLS_A_SECOND));
}

/** The turn toward the target overlaps the lunge's draw-back. */
function planLunge(actor: Actor, toward: number, start: number, ground: Ground): number {
  const yaw =
    toward === actor.plannedCell ? actor.plannedYaw : yawBetween(ground.grid, actor.plannedCell, toward);
  const blow = lunge(yaw);
  const begins = Math.max(start, planTurn(actor, yaw, start) - blow.seconds * FOLLOW_THROUGH);
  actor.plan(begins, blow);
  return begins + blow.seconds * FOLLOW_THROUGH;
}
