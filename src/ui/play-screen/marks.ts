import type { Overlay, Sign } from '../../render/board';
import { distance } from '../../shared/grid/hex';
import { damageByCell, foesOf, type View } from '../../shared/protocol/view';

/** When the mark at this index lands, and whether it is on the hero. */
export function turnSignOf({ marks, hero }: View, index: number): Sign {
  return { kind: marks[index].cells.includes(hero.cell) ? 'threat' : 'order', text: `${index + 1}` };
}

/** The total on each empty cell, and a line from each maker to its mark. Figures carry their own signs. */
export function threatOverlay(view: View): Overlay {
  const { marks, hero, cells: grid } = view;
  const foes = foesOf(view);
  const isEmpty = (cell: number): boolean => cell !== hero.cell && !foes.some((foe) => foe.cell === cell);
  const totals = [...damageByCell(marks)].filter(([cell]) => isEmpty(cell));
  // The ground's marks lie where their cause does, and land last, so they need no line and no number.
  const aims = marks.flatMap(({ maker, ground, cells }, index) => {
    if (ground) return [];
    const from = foes.find(({ id }) => id === maker)?.cell;
    const spread = (cell: number): number =>
      cells.reduce((sum, other) => sum + distance(grid, cell, other), 0);
    const to = cells.includes(hero.cell)
      ? hero.cell
      : cells.toSorted((one, other) => spread(one) - spread(other)).at(0);
    return to === undefined ? [] : { from, to, index };
  });
  return {
    awaitsFoes: true,
    arrows: aims.flatMap(({ from, to }) =>
      from === undefined || from === to ? [] : { from, to, ink: to === hero.cell ? 'threat' : 'aim' },
    ),
    signs: [
      ...totals.map(([cell, total]) => ({ cell, kind: 'damage' as const, text: `${total}` })),
      // A mark with no maker in sight carries its own number.
      ...aims.flatMap(({ from, to, index }) =>
        from === undefined ? { cell: to, ...turnSignOf(view, index) } : [],
      ),
    ],
  };
}
