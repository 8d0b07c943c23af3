import { routeOverlay } from '../../client/route-overlay';
import type { Board, Overlay } from '../../render/board';
import { STATUSES } from '../../shared/content/statuses';
import { isWalkable } from '../../shared/grid/cells';
import type { Effect, Preview } from '../../shared/protocol/queries';
import type { View } from '../../shared/protocol/view';
import type { Answer } from './play-state';

/** Each set names all its overlays every time, so drawing it also removes those that no longer apply. */
type Overlays = Readonly<Record<string, Overlay | null>>;

export function showOverlays(board: Board, overlays: Overlays): void {
  for (const [name, overlay] of Object.entries(overlays)) board.showOverlay(name, overlay);
}

/** What follows from the view alone, so a recording shows it too. */
export function viewOverlays({ reach, ghosts, marks, status }: View): Overlays {
  return {
    // With no threat, a walk runs on into later turns, so this turn's reach does not matter.
    reach: status.threatened && !status.ending ? { areas: [{ cells: reach, ink: 'reach' }] } : null,
    ghosts: { outlines: [{ cells: ghosts.map(({ cell }) => cell), ink: 'note' }] },
    marks: { areas: marks.map(({ cells }) => ({ cells, ink: 'mark' })) },
  };
}

/** What follows from the play state. */
export function inputOverlays(view: View, answer: Answer, targets?: readonly number[]): Overlays {
  const { zone, route } = answer.examination ?? {};
  return {
    targets: targets ? { areas: [{ cells: targets, ink: 'target' }] } : null,
    examination: zone
      ? { areas: [{ cells: zone, ink: 'watch' }], lines: route ? [{ cells: route.path, ink: 'watch' }] : [] }
      : null,
    preview: previewOverlay(view, answer),
  };
}

/** The walk, where each unit would end up, and what it would suffer. */
function previewOverlay(view: View, { aim, preview: result }: Answer): Overlay | null {
  const { hero } = view;
  if (!result?.ok) {
    if (!aim || !isWalkable(view.cells, aim.cell)) return null;
    return routeOverlay(hero.cell, aim.cell, { path: [], turns: [], cost: null, expanded: 0 });
  }

  const { route, stop, effects, exposure, command, certain, unseen, pay } = result.value;
  const walk = walkOverlay(result.value);
  const harm = effects.map((effect) => ({
    cell: effect.to,
    text: effectLines(effect)
      .map((line) => (certain ? line : `${line}?`))
      .join('\n'),
    ink: 'target' as const,
  }));
  if (exposure > 0) harm.push({ cell: stop, text: `-${exposure}`, ink: 'target' });
  const labels: NonNullable<Overlay['labels']>[number][] = harm.filter(({ text }) => text);
  const isBare = (cell: number): boolean => !labels.some((label) => label.cell === cell);
  // The pay goes on a cell that a foe leaves, or else on the hero's, so that it hides no other label.
  const paidAt = [...effects.flatMap(({ id, from }) => (id === hero.id ? [] : from)), stop].find(isBare);
  if (certain && pay > 0 && paidAt !== undefined)
    labels.push({ cell: paidAt, text: `+$${pay}`, ink: 'target' });
  for (const cell of unseen) if (isBare(cell)) labels.push({ cell, text: '?', ink: 'note' });
  const turnNumbers = (walk.labels ?? []).filter(({ cell }) => isBare(cell));
  return {
    outlines: [
      // The start ring is left out: the hero has a ring already, and a second would hide a mark on that cell.
      ...(walk.outlines ?? []).filter(({ ink }) => ink !== 'start'),
      { cells: 'target' in command ? [command.target] : [], ink: 'target' },
      { cells: unseen, ink: 'note' },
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

/** A walk that ends in an action gets no goal ring, because the action's target is ringed instead. */
function walkOverlay({ route, stop, command }: Preview): Overlay {
  if (!route || route.path.length < 2) return {};
  if ('target' in command) return { outlines: [{ cells: route.path.slice(1), ink: 'path' }] };
  return routeOverlay(route.path[0], route.path[route.path.length - 1], route, stop);
}

function effectLines({ killed, damage, statuses }: Effect): string[] {
  if (killed) return ['DIES'];
  const change = damage === 0 ? [] : [damage > 0 ? `-${damage}` : `+${-damage}`];
  return [...change, ...statuses.flatMap((name) => STATUSES[name].badge ?? [])];
}
