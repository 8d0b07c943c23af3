import { isGuardian } from '../../../../src/shared/content/monsters';
import { counted } from '../../../../src/shared/counted';
import type { Ruleset } from '../../state/ruleset';
import { hasFoes, isPuzzle, type World } from '../../state/world';
import { the } from '../narration/wording';

/** Each gives the phrase for the ending once it is met, and until then null. */
const OBJECTIVES: Readonly<Record<Ruleset['objective'], (world: World) => string | null>> = {
  killLastGuardian({ run, monsters }): string | null {
    const guardian = monsters.all.find((monster) => isGuardian(monster) && monster.health === 0);
    return guardian && run.depth === run.ruleset.floors ? `defeated ${the(guardian)}` : null;
  },
  leave: ({ context }) => (context.hasDescended ? 'took the stairs down' : null),
  clear: (world) => (hasFoes(world) ? null : 'cleared the room'),
};

/** Says whether the run's objective is met, and if so wins the run, unless it has ended already. */
export function checkVictory(world: World): boolean {
  const cause = OBJECTIVES[world.run.ruleset.objective](world);
  if (cause) world.run.ending ??= { result: 'won', cause, killer: null };
  return cause !== null;
}

/** Ends a puzzle that is won, or whose last turn is over. Call it once all of a turn's harm has been done. */
export function judgePuzzle(world: World): void {
  const { run } = world;
  if (!isPuzzle(world) || checkVictory(world) || run.turn !== run.ruleset.turns) return;
  run.ending ??= { result: 'lost', cause: `not done in ${counted(run.turn, 'turn')}`, killer: null };
}
