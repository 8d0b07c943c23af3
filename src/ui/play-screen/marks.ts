import type { Stance } from '../../animation/stances';
import type { Arrow, Overlay } from '../../render/board';
import type { Shape } from '../../shared/content/monsters/kind';
import { directionToward, distance } from '../../shared/grid/hex';
import { damageByCell, foesOf, type MarkView, type MonsterView, type View } from '../../shared/protocol/view';

const STANCE_FOR: Readonly<Record<Shape, Stance>> = {
  arc: 'swing',
  wedge: 'swing',
  sweep: 'swing',
  grab: 'swing',
  landslide: 'swing',
  ring: 'burst',
  star: 'burst',
  line: 'aim',
  blast: 'lob',
  spot: 'lob',
  chute: 'lob',
  charge: 'charge',
};

/** A shot is thin and a charge is broad, so that a mark which crosses another can be followed. */
const WEIGHTS: Partial<Record<Shape, number>> = { line: 0.6, star: 0.6, charge: 1.3 };

/** These fan out, so in a crowd only the arrow to the hero is drawn in full. The others are threads, with no head. */
const SWINGS: readonly Shape[] = ['arc', 'wedge', 'sweep', 'grab', 'ring'];
const THREAD = 0.35;

/** An old recording's marks name no shape. */
export function stanceOf({ shape }: MarkView): Stance {
  return (shape && STANCE_FOR[shape]) ?? 'swing';
}

/** A foe's mark is drawn as rings on its cells, with arrows from the foe. The ground's own marks are dashed rings. */
export function marksOverlay(view: View): Overlay {
  const { marks, hero } = view;
  const foes = foesOf(view);
  const isFree = (cell: number): boolean => !foes.some((foe) => foe.cell === cell);
  const harmsHero = (mark: MarkView): boolean =>
    mark.damage > 0 || [...damageByCell([mark])].some(([cell, amount]) => amount > 0 && isFree(cell));
  const totals = damageByCell(marks);
  const harmful = damageByCell(marks.filter(harmsHero));
  const byFoes = damageByCell(marks.filter(({ ground }) => !ground));
  const byGround = damageByCell(marks.filter(({ ground }) => ground));
  const red = (cells: Map<number, number>): number[] =>
    [...cells].flatMap(([cell, total]) => (total > 0 && harmful.get(cell) ? cell : []));
  return {
    awaitsFoes: true,
    outlines: [
      { cells: [...totals.keys()].filter((cell) => !harmful.get(cell)), ink: 'harmless' },
      { cells: red(byGround), ink: 'hazard' },
      { cells: red(byFoes), ink: 'mark' },
    ],
    arrows: marks.flatMap((mark) => {
      const maker = foes.find(({ id }) => id === mark.maker);
      const ink = harmsHero(mark) ? 'mark' : 'harmless';
      return maker ? arrowsOf(view, mark, maker).map((arrow) => ({ ...arrow, ink })) : [];
    }),
    // An occupied cell needs no number, since its figure shows the damage.
    signs: [...totals]
      .filter(([cell, total]) => total > 1 && cell !== hero.cell && isFree(cell))
      .map(([cell, total]) => ({ cell, kind: 'damage', text: `${total}` })),
  };
}

/** One arrow ends on each cell. It comes from the maker, or from the nearest cell of the mark on the way there. */
function arrowsOf({ cells: grid, hero }: View, mark: MarkView, maker: MonsterView): Omit<Arrow, 'ink'>[] {
  const { cells, shape } = mark;
  const isSwing = shape !== undefined && SWINGS.includes(shape);
  const least = (among: readonly number[], cost: (cell: number) => number): number =>
    among.reduce((best, cell) => (cost(cell) < cost(best) ? cell : best));
  const targets = cells.filter((cell) => cell !== maker.cell);
  if (targets.length === 0) return [];
  if (shape === 'blast' || shape === 'spot') {
    const middle = least(targets, (cell) =>
      cells.reduce((sum, other) => sum + distance(grid, cell, other), 0),
    );
    return targets.map((to) =>
      to === middle
        ? { from: maker.cell, to, weight: 0.8, isLobbed: true }
        : { from: middle, to, weight: 0.7 },
    );
  }
  const range = (cell: number): number => distance(grid, maker.cell, cell);
  const arrows = targets.map((to) => {
    const nearer = [maker.cell, ...targets.filter((cell) => range(cell) < range(to))];
    const isAskew = (cell: number): boolean => directionToward(grid, cell, to) !== maker.facing;
    const from = least(nearer, (cell) => 2 * distance(grid, cell, to) + Number(isAskew(cell)));
    return { from, to, follows: from !== maker.cell, weight: shape && WEIGHTS[shape] };
  });
  const isHeaded = (to: number): boolean =>
    !arrows.some(({ from }) => from === to) && (!isSwing || to === hero.cell);
  return arrows.map((arrow) => ({
    ...arrow,
    goesOn: !isHeaded(arrow.to),
    ...(isSwing && arrow.to !== hero.cell && { weight: THREAD }),
  }));
}
