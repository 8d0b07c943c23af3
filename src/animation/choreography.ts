import type { Actor } from './actor';
import { dying } from './deaths';
import {
  damageNumber,
  dust,
  glitter,
  missile,
  NUDGE,
  noise,
  ring,
  rolling,
  SPARK,
  sparks,
  type VisualEffect,
} from './effects';
import { displacement, ENTRANCE, LANDING, lunge, overTheBrink, RECOIL, WAIT } from './motions';
import { type Ground, type Position, spotOf, yawBetween } from './pose';
import { HEAVY_BLOW, isPitDeath, type StagedCue } from './staging';
import type { Timeline } from './timeline';
import { CELLS_A_SECOND, travel, turn } from './travel';

const CHARGE_CELLS_A_SECOND = 2.5 * CELLS_A_SECOND;
/** The next beat starts this far into a blow, so that a strike and its wound read as one event. */
const FOLLOW_THROUGH = 0.55;
const ROLL_CELLS_A_SECOND = 0.8 * CELLS_A_SECOND;
const IMPACT_SECONDS = 0.9;
/** How long all stands still for a heavy blow. */
const HIT_STOP_SECONDS = 0.2;

/** Plans the motions and effects that show one cue, and returns the time at which the next beat may start. */
export function choreograph(cue: StagedCue, start: number, timeline: Timeline): number {
  const spot = (cell: number): Position => spotOf(timeline.ground, cell);
  const play = (effect: VisualEffect): number => {
    timeline.addEffect(start, effect);
    return effect.seconds;
  };
  const flourish = (effect: VisualEffect): void => {
    if (!timeline.reducedMotion) play(effect);
  };
  const actor = 'id' in cue ? timeline.actorOf(cue.id) : undefined;

  switch (cue.type) {
    case 'move':
      return actor ? planMove(actor, cue, start, timeline.ground) : start;
    case 'lunge':
      return actor ? planLunge(actor, cue.toward, start, timeline.ground) : start;
    case 'missile':
      return start + play(missile(spot(cue.from), spot(cue.to), cue.lobbed));
    case 'roll': {
      const seconds = play(rolling(cue.path.map(spot), cue.terrain, ROLL_CELLS_A_SECOND));
      timeline.touch(cue.path[0], start);
      timeline.touch(cue.path[cue.path.length - 1], start + seconds);
      return start + (cue.path.length - 1) / ROLL_CELLS_A_SECOND;
    }
    case 'impact':
      for (const cell of cue.cells) {
        timeline.touch(cell, start);
        play(ring(spot(cell), 11, SPARK, IMPACT_SECONDS));
      }
      return start + IMPACT_SECONDS * (1 - FOLLOW_THROUGH);
    case 'hurt':
      actor?.planWound(start, cue.amount);
      // What a pit does needs no number.
      if (isPitDeath(cue.death)) return start;
      play(damageNumber(spot(cue.cell), cue.amount, timeline.reducedMotion));
      flourish(cue.amount < 0 ? glitter(spot(cue.cell)) : sparks(spot(cue.cell)));
      actor?.plan(start, cue.amount > 0 && !timeline.reducedMotion ? RECOIL : WAIT);
      if (cue.amount >= HEAVY_BLOW) planJolt(start, timeline);
      return start + RECOIL.seconds * FOLLOW_THROUGH;
    case 'die':
      if (actor) planDeath(actor, cue, start, timeline);
      return start + RECOIL.seconds * FOLLOW_THROUGH;
    case 'noise':
      flourish(noise(spot(cue.cell), cue.radius));
      return start;
    case 'gain':
      if (!cue.isPay) flourish(glitter(spot(cue.cell)));
      return start;
    case 'say':
      return start;
  }
}

function planJolt(time: number, timeline: Timeline): void {
  if (timeline.reducedMotion) return;
  timeline.pauseAt(time, HIT_STOP_SECONDS);
  timeline.addEffect(time, NUDGE);
}

function planDeath(actor: Actor, cue: StagedCue & { type: 'die' }, start: number, timeline: Timeline): void {
  const death = timeline.reducedMotion ? 'shatter' : (cue.death ?? 'shatter');
  const at = spotOf(timeline.ground, cue.cell);
  // A death in the same beat as a push waits for the fall.
  const begins = Math.max(start, actor.freeAt - RECOIL.seconds * (1 - FOLLOW_THROUGH));
  const { motion, strikesAt, effects } = dying(death, at, actor.figure.look);
  actor.plan(begins, motion);
  if (timeline.reducedMotion) return;
  for (const effect of effects) timeline.addEffect(begins + strikesAt, effect);
  if (!isPitDeath(death)) planJolt(begins, timeline);
}

/** A guardian shows itself as the doors shut. */
export function planEntrance(actor: Actor, start: number, timeline: Timeline): void {
  if (timeline.reducedMotion) return;
  const at = spotOf(timeline.ground, actor.figure.cell);
  actor.plan(start, ENTRANCE);
  for (const effect of [ring(at, 45, '#f6ead2', 1.8), dust(at), NUDGE])
    timeline.addEffect(start + LANDING * ENTRANCE.seconds, effect);
}

export function planTurn(actor: Actor, yaw: number, start: number): number {
  const motion = turn(actor.plannedYaw, yaw);
  actor.plannedYaw = yaw;
  return motion.seconds > 1e-6 ? actor.plan(start, motion) : start;
}

function planMove(
  actor: Actor,
  { path, gait, death }: StagedCue & { type: 'move' },
  start: number,
  ground: Ground,
): number {
  if (path.length < 2) return actor.plan(start, WAIT);
  const [from, to] = [path[0], path[path.length - 1]];
  actor.plannedCell = to;
  actor.isOverPit = isPitDeath(death);
  if (actor.isOverPit) return actor.plan(start, overTheBrink(ground, path));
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
