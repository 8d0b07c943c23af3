import { directionToward, distance, inLine, neighbour } from '../../../../src/shared/grid/hex';
import { canSee } from '../../../map/sight';
import { monsterAt, type World } from '../../state/world';
import { cue, nextBeat } from '../narration/cues';

/** If `aimsAt` asks for a foe, both methods are given a target that holds one, or else terrain that `affects` names. */
export interface Action {
  readonly aimsAt: 'foe' | 'neighbour';
  /** It can also be aimed at terrain that has this hook. */
  readonly affects?: 'onHit' | 'onPush';
  /** Why it cannot be used now at any target; or null. */
  unavailability?(world: World): string | null;
  /** Why it could not be done from `from`, which need not be where the hero stands; or null. */
  objection(world: World, from: number, target: number): string | null;
  perform(world: World, target: number): void;
}

export const BARRED = 'A parapet is in the way.';
export const OUT_OF_REACH =
  'That is out of reach. You can reach one cell, but not across a cliff or a parapet.';

export function objectionToLine(world: World, from: number, target: number, range: number): string | null {
  const { cells } = world.ground;
  const gap = distance(cells, from, target);
  if (gap > range) return 'That is out of range.';
  if (!inLine(cells, from, target)) return 'That is not in a straight line.';
  if (!canSee(cells, from, target)) return 'Something is in the way.';
  const direction = directionToward(cells, from, target);
  for (let steps = 1; steps < gap; steps++) {
    // The line passes over a foe that is hidden in a hollow.
    const cell = neighbour(cells, from, direction, steps);
    if (monsterAt(world, cell) && canSee(cells, from, cell)) return 'Another enemy is in the way.';
  }
  return null;
}

export function showMissile(world: World, to: number, lobbed = false): void {
  cue(world, { type: 'missile', from: world.hero.cell, to, lobbed });
  nextBeat(world);
}
