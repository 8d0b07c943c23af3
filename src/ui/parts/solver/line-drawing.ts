import type { Overlay } from '../../../render/board';
import { coordinatesOf, type Grid, NO_CELL } from '../../../shared/grid/grid';
import type { Command } from '../../../shared/protocol/commands';
import { entryFor } from '../content/entries';

/** One turn of a line. A cell that its commands do not give is NO_CELL. */
export interface LineTurn {
  readonly walks: boolean;
  /** The cells of a walk that must go by just these steps, in order. Empty if the cheapest way serves. */
  readonly steps: readonly number[];
  /** Where the hero acts or waits. */
  readonly stand: number;
  /** Such as "Shove". */
  readonly deed: string;
  readonly target: number;
}

export function turnsIn(line: readonly Command[]): LineTurn[] {
  return line.flatMap((command, index) => {
    if (command.type === 'move') return [];
    const walk = line[index - 1];
    const walked = walk?.type === 'move' ? walk.to : NO_CELL;
    const sinceAction = line.slice(
      line.findLastIndex(({ type }, place) => place < index && type !== 'move') + 1,
      index,
    );
    return {
      steps: sinceAction.flatMap((move) => (move.type === 'move' && move.step ? move.to : [])),
      walks: walked !== NO_CELL,
      stand: command.type === 'act' ? (command.from ?? walked) : walked,
      deed: deedOf(command),
      target: 'target' in command ? command.target : NO_CELL,
    };
  });
}

/** Rings the cell where each turn is taken, with its number or else `label`, and draws its steps and an arrow to its target. */
export function lineOverlay(turns: readonly LineTurn[], label?: string): Overlay {
  const placed = turns
    .map((turn, index) => ({ ...turn, text: label ?? `${index + 1}` }))
    .filter(({ stand }) => stand !== NO_CELL);
  return {
    lines: turns.flatMap(({ steps }) => (steps.length > 1 ? { cells: steps, ink: 'path' } : [])),
    outlines: [
      { cells: turns.flatMap(({ steps }) => steps.slice(0, -1)), ink: 'path' },
      { cells: placed.map(({ stand }) => stand), ink: 'current' },
      { cells: turns.flatMap(({ target }) => (target === NO_CELL ? [] : target)), ink: 'target' },
    ],
    arrows: placed.flatMap(({ stand: from, target: to }) =>
      to === NO_CELL || to === from ? [] : { from, to, ink: 'current' },
    ),
    signs: placed.map(({ stand: cell, text }) => ({ cell, kind: 'order', text })),
  };
}

function deedOf(command: Command): string {
  if (command.type === 'use') return `Use the ${entryFor('item', command.item).title}`;
  return entryFor('action', command.type === 'act' ? command.action : command.type).title;
}

export function turnText({ walks, steps, stand, deed, target }: LineTurn, grid: Grid): string {
  const way = steps.map((cell) => coordinatesOf(grid, cell)).join(', then to ');
  const walk = way ? `Step to ${way}. ` : walks ? `Walk to ${coordinatesOf(grid, stand)}. ` : '';
  return `${walk}${deed}${target === NO_CELL ? '' : ` at ${coordinatesOf(grid, target)}`}.`;
}
