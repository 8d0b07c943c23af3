import { directionToward } from '../../../../src/shared/grid/hex';
import type { World } from '../../state/world';
import { settleWounds } from '../combat/wounds';
import { enterTerrain } from '../ground/terrain';
import { nextBeat } from '../narration/cues';
import type { Action } from './action';

/** Does an action from where the hero stands, and leaves the turn for the caller to end. */
export function act(world: World, perform: Action['perform'], target: number): void {
  const { hero } = world;
  hero.facing = directionToward(world.ground.cells, hero.cell, target);
  nextBeat(world);
  perform(world, target);
  settle(world);
}

/** Follows up whatever the hero has just done. */
export function settle(world: World): void {
  settleWounds(world);
  enterTerrain(world);
}
