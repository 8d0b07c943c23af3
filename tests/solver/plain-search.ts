import { Run } from '../../workers/run';

/** Every turn that the player's queries offer: an option, or a walk and then a wait or an item. */
function turnsOf(run) {
  const { reach, hero } = run.queries.view;
  const acts = run.queries.openings().map((act) => [act]);
  const rests = reach.flatMap((to) => {
    const walk = to === hero.cell ? [] : [{ type: 'move', to }];
    const there = Run.restore(run.snapshot());
    for (const command of walk) there.send(command);
    const ends = there.queries.options().filter(({ type }) => type === 'wait' || type === 'use');
    return ends.map((end) => [...walk, end]);
  });
  return [...acts, ...rests];
}

/**
 * For each first turn that can win, the fewest turns that it takes. This plays every line to its end in the real
 * game, with no table, no ordering and no code of the solver's. `allows` sees each turn's commands and log.
 */
export function plainSearch(run, allows = () => true) {
  const snapshot = run.snapshot();
  return turnsOf(run).flatMap((commands) => {
    const next = Run.restore(snapshot);
    const log = commands.flatMap((command) =>
      next.send(command).value.cues.flatMap(({ text }) => text ?? []),
    );
    const { ending } = next.state;
    if (!allows(commands, log.join(' '))) return [];
    if (ending) return ending.result === 'won' ? [1] : [];
    const rest = plainSearch(next, allows);
    return rest.length > 0 ? [1 + Math.min(...rest)] : [];
  });
}
