import type { Figure, Sign } from '../../render/board';
import { isSignKind } from '../../render/signs/signs';
import { isGuardian, isMonsterName, MONSTERS } from '../../shared/content/monsters';
import { terrainAt } from '../../shared/grid/cells';
import { heightAbove } from '../../shared/grid/edges';
import { lossOf, type MonsterView, type UnitView, type View } from '../../shared/protocol/view';
import { entryFor } from '../parts/content/entries';
import { stanceOf } from './marks';
import { foesAtHand, foesBehindDoor } from './surroundings';

/** Everyone on the board. Only the hero and the foes that concern the hero now have signs. */
export function figuresOf(view: View): Figure[] {
  const { hero, monsters, marks, cells } = view;
  const signed = new Set<UnitView>([hero, ...foesAtHand(view), ...foesBehindDoor(view)]);
  const figure = (unit: UnitView, role: Figure['role']): Figure => ({
    id: unit.id,
    cell: unit.cell,
    facing: unit.facing,
    role,
    look: entryFor('unit', unit.kind).look,
    // A dying foe keeps its health bar, which drains as the blows land.
    health:
      signed.has(unit) || unit.health === 0
        ? { left: unit.health, full: unit.maxHealth, pending: lossOf(unit, view) }
        : undefined,
  });
  const foe = (monster: MonsterView): Figure => {
    const mark = marks.find(({ maker }) => maker === monster.id);
    return {
      ...figure(monster, 'foe'),
      state: monster.state,
      showsFront: signed.has(monster) && hasFront(monster),
      awaitsEntrance: monster.frozen && isGuardian(monster),
      stance: mark && stanceOf(mark),
      // A foe that has marked cells needs no other sign.
      sign: signed.has(monster) && !mark && !monster.frozen ? intentOf(monster) : undefined,
    };
  };
  // A pit leaves no remains.
  const isOnShow = ({ state, cell }: MonsterView): boolean =>
    state !== 'dying' || !terrainAt(cells, cell).lethal;
  return [...(hero.health > 0 ? [figure(hero, 'hero')] : []), ...monsters.filter(isOnShow).map(foe)];
}

/** The signs that a foe has only while the player points at it. */
export function detailsOf(
  { cells, hero, marks }: View,
  { id, cell, shards, statuses = [] }: MonsterView,
): Sign[] {
  const order = marks.findIndex(({ maker }) => maker === id) + 1;
  return [
    ...(order > 0 ? [{ kind: 'order', text: `${order}` } as const] : []),
    ...heightSign(heightAbove(cells, cell, hero.cell)),
    ...statuses.flatMap(({ name, turns = '' }) => (isSignKind(name) ? { kind: name, text: `${turns}` } : [])),
    ...(shards ? [{ kind: 'pay', text: `${shards}` } as const] : []),
  ];
}

export function heightSign(levels: number): Sign[] {
  return levels === 0 ? [] : [{ kind: levels > 0 ? 'above' : 'below', text: `${Math.abs(levels)}` }];
}

/** Whether its facing matters, because it watches a cone or holds a shield. */
function hasFront({ kind, state, frozen }: MonsterView): boolean {
  const isShielded = isMonsterName(kind) && MONSTERS[kind].traits?.includes('shielded');
  return !frozen && (isShielded || state === 'patrol' || state === 'search');
}

/** Hunting is the usual state, so a hunter has a sign only for a status such as furious or lured. */
function intentOf({ state, statuses = [] }: MonsterView): Sign | undefined {
  const kind = [state, ...statuses.map(({ name }) => name)].find(isSignKind);
  return kind && { kind };
}
