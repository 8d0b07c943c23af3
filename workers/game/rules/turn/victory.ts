import { isGuardian } from '../../../../src/shared/content/monsters';
import { counted } from '../../../../src/shared/counted';
import type { Ruleset } from '../../state/ruleset';
import { hasFoes, type World } from '../../state/world';
import { the } from '../narration/wording';

/** Wins the run if this is its objective, unless it has ended already. Says whether it is. */
export function achieve({ run }: World, objective: Ruleset['objective'], cause: string): boolean {
  if (run.ruleset.objective === objective) run.ending ??= { result: 'won', cause, killer: null };
  return run.ruleset.objective === objective;
}

export function judgeKill(world: World): void {
  const { run, monsters } = world;
  if (run.depth !== run.ruleset.floors) return;
  const guardian = monsters.all.find((monster) => isGuardian(monster) && monster.health === 0);
  if (guardian) achieve(world, 'killLastGuardian', `defeated ${the(guardian)}`);
}

/** Ends a run that this turn has won, or whose last turn this was. It comes after all of the turn's damage, because the ground may still hurt the hero after the last kill. */
export function judgeTurn(world: World): void {
  const { run } = world;
  if (!hasFoes(world)) achieve(world, 'clear', 'cleared the room');
  if (run.turn !== run.ruleset.turns) return;
  run.ending ??= { result: 'lost', cause: `not finished in ${counted(run.turn, 'turn')}`, killer: null };
}
