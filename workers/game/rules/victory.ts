import type { Ruleset } from '../state/ruleset';
import type { World } from '../state/world';
import { the } from './wording';

/** Each gives the phrase for the ending once it is met, and until then null. */
const OBJECTIVES: Readonly<Record<Ruleset['objective'], (world: World) => string | null>> = {
  killLastKeeper({ run, monsters }): string | null {
    const keeper = monsters.all.find(({ keeper, health }) => keeper && health === 0);
    return keeper && run.depth === run.ruleset.floors ? `defeated ${the(keeper)}` : null;
  },
  leave: ({ context }) => (context.hasDescended ? 'took the stairs down' : null),
};

/** Says whether the run's objective is met, and if so wins the run, unless it has ended already. */
export function checkVictory(world: World): boolean {
  const cause = OBJECTIVES[world.run.ruleset.objective](world);
  if (cause) world.run.ending ??= { result: 'won', cause, killer: null };
  return cause !== null;
}
