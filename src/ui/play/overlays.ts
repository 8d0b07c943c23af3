import { routeOverlay } from '../../client/route-overlay';
import type { Overlay } from '../../render/board';
import { STATUSES } from '../../shared/content/statuses';
import { isWalkable } from '../../shared/grid/cells';
import type { Aim, Effect, Examination, Preview } from '../../shared/protocol/queries';
import type { View } from '../../shared/protocol/view';
import type { Result } from '../../shared/refusal';

/** The walk, where each unit would end up, and what it would suffer. */
export function previewOverlay(view: View, aim: Aim | null, result: Result<Preview>): Overlay | null {
  const { hero } = view;
  if (!result.ok) {
    if (!aim || !isWalkable(view.cells, aim.cell)) return null;
    return routeOverlay(hero.cell, aim.cell, { path: [], turns: [], cost: null, expanded: 0 });
  }

  const { route, stop, effects, exposure, command, certain, unseen } = result.value;
  const walk = walkOverlay(result.value);
  const harm = effects.map((effect) => ({
    cell: effect.to,
    text: certain ? effectLabel(effect) : `${effectLabel(effect)}?`,
    ink: 'target' as const,
  }));
  if (exposure > 0) harm.push({ cell: stop, text: `-${exposure}`, ink: 'target' });
  const doubts = unseen.filter((cell) => !harm.some((label) => label.cell === cell));
  const labels = [...harm, ...doubts.map((cell) => ({ cell, text: '?', ink: 'watch' as const }))].filter(
    ({ text }) => text,
  );
  const turnNumbers = (walk.labels ?? []).filter(({ cell }) => !labels.some((label) => label.cell === cell));
  return {
    outlines: [
      // The hero stands in a ring already, and a second would cover a mark underfoot.
      ...(walk.outlines ?? []).filter(({ ink }) => ink !== 'start'),
      { cells: 'target' in command ? [command.target] : [], ink: 'target' },
      { cells: unseen, ink: 'watch' },
    ],
    arrows: effects
      .map(({ id, from, to }) => ({
        from: id === hero.id ? (route?.path.at(-1) ?? from) : from,
        to,
        ink: 'target' as const,
      }))
      .filter(({ from, to }) => from !== to && (command.type !== 'move' || to !== stop)),
    labels: [...turnNumbers, ...labels],
  };
}

/** A walk that only leads up to an action has no goal of its own to ring in red. */
function walkOverlay({ route, stop, command }: Preview): Overlay {
  if (!route || route.path.length < 2) return {};
  if ('target' in command) return { outlines: [{ cells: route.path.slice(1), ink: 'path' }] };
  return routeOverlay(route.path[0], route.path[route.path.length - 1], route, stop);
}

function effectLabel({ killed, damage, statuses }: Effect): string {
  if (killed) return 'DIES';
  const change = damage === 0 ? [] : [damage > 0 ? `-${damage}` : `+${-damage}`];
  return [...change, ...statuses.flatMap((name) => STATUSES[name].badge ?? [])].join('\n');
}

export function examinationOverlay({ zone, route }: Examination): Overlay {
  return {
    areas: [{ cells: zone, ink: 'watch' }],
    lines: route ? [{ cells: route.path, ink: 'watch' }] : [],
  };
}
