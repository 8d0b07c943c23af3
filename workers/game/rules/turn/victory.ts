import { isGuardian } from '../../../../src/shared/content/monsters';
import { counted } from '../../../../src/shared/counted';
import type { Ruleset } from '../../state/ruleset';
import { hasFoes, type World } from '../../state/world';
import { the } from '../narration/wording';

type Occasion = 'kill' | 'descent' | 'turnEnd';

interface Objective {
  readonly judgedAt: Occasion;
  /** The phrase for the ending once it is met, and until then null. */
  cause(world: World): string | null;
}

const OBJECTIVES: Readonly<Record<Ruleset['objective'], Objective>> = {
  killLastGuardian: {
    judgedAt: 'kill',
    cause({ run, monsters }): string | null {
      const guardian = monsters.all.find((monster) => isGuardian(monster) && monster.health === 0);
      return guardian && run.depth === run.ruleset.floors ? `defeated ${the(guardian)}` : null;
    },
  },
  leave: { judgedAt: 'descent', cause: () => 'took the stairs down' },
  // The ground may still hurt the hero after the last kill.
  clear: { judgedAt: 'turnEnd', cause: (world) => (hasFoes(world) ? null : 'cleared the room') },
};

/** Says whether this occasion meets the run's objective, and if so wins the run, unless it has ended already. */
export function checkVictory(world: World, occasion: Occasion): boolean {
  const objective = OBJECTIVES[world.run.ruleset.objective];
  const cause = objective.judgedAt === occasion ? objective.cause(world) : null;
  if (cause) world.run.ending ??= { result: 'won', cause, killer: null };
  return cause !== null;
}

/** Ends a run that this turn has won, or whose last turn this was. Call it once all of a turn's harm has been done. */
export function judgeTurn(world: World): void {
  const { run } = world;
  if (checkVictory(world, 'turnEnd') || run.turn !== run.ruleset.turns) return;
  run.ending ??= { result: 'lost', cause: `not finished in ${counted(run.turn, 'turn')}`, killer: null };
}
