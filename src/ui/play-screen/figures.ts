import type { Stance } from '../../animation/stances';
import type { Figure, Sign } from '../../render/board';
import type { Shape } from '../../shared/content/monsters/kind';
import { statusKind } from '../../shared/content/wording';
import { type Cells, terrainAt } from '../../shared/grid/cells';
import { edgeAt, heightAbove } from '../../shared/grid/edges';
import { DIRECTIONS, type Direction, neighbour } from '../../shared/grid/hex';
import type { MarkView } from '../../shared/protocol/view';
import { lossOf, type MonsterView, type UnitView, type View } from '../../shared/protocol/view';
import { entryFor } from '../parts/content/entries';
import { turnSignOf } from './marks';
import { foesAtHand, isAtHand } from './surroundings';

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

/** Everyone on the board, with the signs that follow from the view alone. */
export function figuresOf(view: View): Figure[] {
  const { hero, monsters, marks, cells } = view;
  const figure = (unit: UnitView, role: Figure['role']): Figure => ({
    id: unit.id,
    cell: unit.cell,
    facing: unit.facing,
    role,
    look: entryFor('unit', unit.kind).look,
    health: { left: unit.health, full: unit.maxHealth, pending: lossOf(unit, view) },
  });
  const damageSign = (monster: MonsterView): Sign[] => {
    const loss = lossOf(monster, view);
    return loss ? [{ kind: 'damage', text: `${loss}` }] : [];
  };

  const foe = (monster: MonsterView): Figure => {
    const [order, tag] = [marks.findIndex(({ maker }) => maker === monster.id), tagOf(monster)];
    const height = isAtHand(view, monster) ? heightSign(heightAbove(cells, monster.cell, hero.cell)) : [];
    return {
      ...figure(monster, 'foe'),
      state: monster.state,
      stance: order < 0 ? undefined : stanceOf(marks[order]),
      turn: order < 0 ? undefined : turnSignOf(view, order),
      signs: [...damageSign(monster), ...height],
      tag: tag ? { kind: 'condition', text: tag } : undefined,
    };
  };
  const showsEdges = foesAtHand(view).length > 0 || marks.length > 0;
  const danger = lossOf(hero, view);
  const you: Figure = {
    ...figure(hero, 'hero'),
    signs: danger === undefined ? [] : [{ kind: 'danger', text: `${danger}` }],
    edges: showsEdges ? DIRECTIONS.map((way) => edgeSign(cells, hero.cell, way)) : undefined,
  };
  // A pit leaves no remains.
  const isOnShow = ({ state, cell }: MonsterView): boolean =>
    state !== 'dying' || !terrainAt(cells, cell).lethal;
  return [...(hero.health > 0 ? [you] : []), ...monsters.filter(isOnShow).map(foe)];
}

export function heightSign(levels: number): Sign[] {
  return levels === 0 ? [] : [{ kind: levels > 0 ? 'above' : 'below', text: `${Math.abs(levels)}` }];
}

function edgeSign(cells: Cells, cell: number, way: Direction): Sign {
  const edge = edgeAt(cells, cell, way);
  if (edge !== 'level') return { kind: edge };
  return { kind: heightAbove(cells, neighbour(cells, cell, way), cell) === 0 ? 'flat' : 'slope' };
}

/** An old recording's marks name no shape. */
function stanceOf({ shape }: MarkView): Stance {
  return (shape && STANCE_FOR[shape]) ?? 'swing';
}

/** What a monster carries and its statuses, in a few characters, such as "$4 FURY". */
function tagOf({ shards, statuses = [] }: MonsterView): string {
  const tags = statuses.flatMap(({ name, turns = '' }) => {
    const { tag } = statusKind(name);
    return tag ? `${tag}${turns}` : [];
  });
  return [...(shards ? [`$${shards}`] : []), ...tags].join(' ');
}
