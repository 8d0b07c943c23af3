import type { Board, Overlay } from '../../render/board';
import type { Effect, Forecast } from '../../shared/protocol/queries';
import { damageByCell, foesOf, type View } from '../../shared/protocol/view';
import { entryFor } from '../parts/content/entries';
import { detailsOf } from './figures';
import { marksOverlay } from './marks';
import type { Answer } from './play-state';
import { previewOverlay } from './preview-overlay';

/** Each set names all its overlays every time, so drawing it also removes those that no longer apply. */
type Overlays = Readonly<Record<string, Overlay | null>>;

export function showOverlays(board: Board, overlays: Overlays): void {
  for (const [name, overlay] of Object.entries(overlays)) board.showOverlay(name, overlay);
}

/** The overlays that depend only on the view, which a recording shows too. */
export function viewOverlays(view: View): Overlays {
  const { reach, status } = view;
  return {
    // With no threat, a walk runs on into later turns, so this turn's reach does not matter.
    reach: status.threatened && !status.ending ? { areas: [{ cells: reach, ink: 'reach' }] } : null,
    marks: marksOverlay(view),
  };
}

/** The overlays for what the player is pointing at or aiming. */
export function inputOverlays(view: View, answer: Answer, targets: readonly number[] = []): Overlays {
  return {
    targets: targets.length > 0 ? { areas: [{ cells: targets, ink: 'target' }] } : null,
    examination: examinationOverlay(view, answer),
    preview: previewOverlay(view, answer),
  };
}

/** While an action or an item is aimed, its outcome is shown in place of the monster's zone. */
function examinationOverlay(view: View, { examination, aim }: Answer): Overlay | null {
  if (!examination || aim?.item) return null;
  const { cell, zone, route } = examination;
  const foe = view.monsters.find((monster) => monster.cell === cell && monster.state !== 'dying');
  const signs = foe ? detailsOf(view, foe).map((sign) => ({ ...sign, cell })) : [];
  if (aim?.action) return { signs };
  return {
    signs,
    areas: [{ cells: zone, ink: 'watch' }],
    lines: route ? [{ cells: route.path, ink: 'watch' }] : [],
  };
}

/** The cornered sign is always shown. The forecast is shown if it is wanted, or for an item with no immediate effect. */
export function forecastOverlays(
  view: View,
  forecast: Forecast | undefined,
  { preview }: Answer,
  isWanted: boolean,
): Overlays {
  const { command, effects = [] } = preview?.ok ? preview.value : {};
  const isShown = isWanted || (command?.type === 'use' && effects.length === 0);
  return {
    cornered: forecast?.cornered ? { signs: [{ cell: forecast.stop, kind: 'cornered' }] } : null,
    forecast: forecast && isShown ? nextTurnOverlay(view, forecast, effects) : null,
  };
}

/** Where each foe would go and what it would mark. */
function nextTurnOverlay(view: View, { monsters, marks }: Forecast, effects: readonly Effect[]): Overlay {
  const starts = new Map(foesOf(view).map(({ id, cell }) => [id, cell]));
  for (const { id, to, killed } of effects) {
    if (killed) starts.delete(id);
    else if (starts.has(id)) starts.set(id, to);
  }
  const movers = monsters.filter(({ id, cell }) => starts.get(id) !== cell);
  return {
    areas: [{ cells: [...damageByCell(marks).keys()], ink: 'next' }],
    arrows: movers.flatMap(({ id, cell: to }) => {
      const from = starts.get(id);
      return from === undefined ? [] : { from, to, ink: 'next' };
    }),
    ghosts: movers.map(({ kind, cell, facing }) => ({
      cell,
      facing,
      look: entryFor('unit', kind).look,
      ink: 'next',
    })),
  };
}
