import { routeOverlay } from '../../client/route-overlay';
import type { CellSign, Fate, Overlay } from '../../render/board';
import { isSignKind } from '../../render/signs/signs';
import { elevationAt, isWalkable, LAYERS, layerOf, terrainAt, terrainOf } from '../../shared/grid/cells';
import type { Command } from '../../shared/protocol/commands';
import type { Effect, Preview } from '../../shared/protocol/queries';
import { foesOf, type View } from '../../shared/protocol/view';
import { entryFor } from '../parts/content/entries';
import { heightSign } from './figures';
import type { Answer } from './play-state';

type Outline = NonNullable<Overlay['outlines']>[number];

/** The walk, an arrow and a ghost for each unit that is moved, what each would suffer, and the pay. */
export function previewOverlay(view: View, { aim, preview: result }: Answer): Overlay | null {
  const { hero } = view;
  if (!result?.ok) {
    if (!aim || !isWalkable(view.cells, aim.cell)) return null;
    return routeOverlay(hero.cell, aim.cell, { path: [], turns: [], cost: null, expanded: 0 });
  }

  const preview = result.value;
  const { route, command, area, changes } = preview;
  const walk = walkOverlay(preview);
  const ground = changesOverlay(view, preview);
  const signs = [...signsOf(view, preview), ...ground.signs];
  const moves = movesOf(view, preview);
  const units = [hero, ...foesOf(view)];
  return {
    areas: [{ cells: [...area, ...changes.cells], ink: 'outcome' }],
    outlines: [
      // The start ring is left out: the hero has a ring already, and a second would hide a mark on that cell.
      ...(walk.outlines ?? []).filter(({ ink }) => ink !== 'start').map(withoutRed),
      { cells: targetOf(command), ink: 'target' },
    ],
    arrows: [
      ...ground.arrows,
      ...moves
        .map(({ id, from, to }) => ({
          from: id === hero.id ? (route?.path.at(-1) ?? from) : from,
          to,
          ink: 'outcome' as const,
        }))
        .filter(({ from, to }) => from !== to),
    ],
    ghosts: moves.flatMap(({ id, to }) => {
      const unit = units.find((each) => each.id === id);
      return unit
        ? { cell: to, facing: unit.facing, look: entryFor('unit', unit.kind).look, ink: 'outcome' }
        : [];
    }),
    labels: walk.labels?.filter(({ cell }) => !signs.some((sign) => sign.cell === cell)),
    signs,
    fates: fatesOf(view, preview),
  };
}

/** Everyone who would be moved, apart from the hero's own walk. */
function movesOf({ hero }: View, { command, effects, stop }: Preview): Pick<Effect, 'id' | 'from' | 'to'>[] {
  if (command.type === 'enter') return stop === hero.cell ? [] : [{ id: hero.id, from: hero.cell, to: stop }];
  return effects.filter(({ from, to }) => from !== to && ('target' in command || to !== stop));
}

/** In play, red is for marks alone. */
function withoutRed(outline: Outline): Outline {
  return outline.ink === 'goal' ? { ...outline, ink: 'cursor' } : outline;
}

function targetOf(command: Command): number[] {
  if (command.type === 'enter') return [command.door];
  return 'target' in command ? [command.target] : [];
}

/** A walk that ends in an action gets no goal ring, because the action's target is ringed instead. */
function walkOverlay({ route, stop, command }: Preview): Overlay {
  if (!route || route.path.length < 2) return {};
  if (targetOf(command).length > 0) return { outlines: [{ cells: route.path.slice(1), ink: 'path' }] };
  return routeOverlay(route.path[0], route.path[route.path.length - 1], route, stop);
}

/** How far each cell would rise or sink, and where a boulder or a keg would come to rest. */
function changesOverlay(
  { cells }: View,
  { changes, command }: Preview,
): Required<Pick<Overlay, 'signs' | 'arrows'>> {
  const changed = changes.cells.map((cell, index) => {
    const word = changes.words[index];
    const [was, terrain] = [terrainAt(cells, cell), terrainOf(word)];
    const rise = layerOf(word, LAYERS.elevation) - elevationAt(cells, cell);
    return { cell, rise, terrain, isFilled: was.lethal && !terrain.lethal };
  });
  const from = command.type === 'act' && terrainAt(cells, command.target).loose ? command.target : undefined;
  const rest = changed.find(({ cell, terrain, isFilled }) => cell !== from && (terrain.loose || isFilled));
  return {
    arrows: from !== undefined && rest ? [{ from, to: rest.cell, ink: 'outcome' }] : [],
    signs: changed.flatMap(({ cell, rise, isFilled }) =>
      heightSign(isFilled ? 0 : rise).map((sign) => ({ ...sign, cell })),
    ),
  };
}

/** Damage and deaths are shown on the figures, by `fatesOf`. The exception is damage to a hero who ends on another cell. */
function signsOf({ hero }: View, { effects, harm, stop, pay, woken }: Preview): CellSign[] {
  const signs: CellSign[] = effects.flatMap(({ to: cell, damage, killed, statuses }) => [
    ...(damage < 0 ? [{ cell, kind: 'heart', text: `+${-damage}` } as const] : []),
    ...statuses.flatMap((kind) => (isSignKind(kind) && !killed ? { cell, kind } : [])),
  ]);
  for (const cell of woken) signs.push({ cell, kind: 'alert' });
  if (harm > 0 && stop !== hero.cell) signs.push({ cell: stop, kind: 'heart', text: `-${harm}` });
  const lastKill = effects.findLast(({ killed }) => killed);
  if (pay > 0) signs.push({ cell: lastKill?.to ?? stop, kind: 'pay', text: `+${pay}` });
  return signs;
}

/** If the command ends the turn, its effects list all the damage, so every other foe loses nothing. */
function fatesOf(view: View, { command, effects, stop, harm, fatal }: Preview): Map<number, Fate> {
  const endsTurn = command.type === 'wait' || 'target' in command;
  const fates = new Map(endsTurn ? foesOf(view).map(({ id }) => [id, { loss: 0, dies: false }]) : []);
  for (const { id, damage, killed } of effects) fates.set(id, { loss: Math.max(0, damage), dies: killed });
  return fates.set(view.hero.id, { loss: stop === view.hero.cell ? harm : 0, dies: fatal });
}
