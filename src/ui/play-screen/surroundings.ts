import { type Cells, Fog, fogAt, isShutDoor } from '../../shared/grid/cells';
import { distance } from '../../shared/grid/hex';
import { foesOf, type MonsterView, type StateName, type View } from '../../shared/protocol/view';

// The view holds all the known ground and every monster on it. These pick out what concerns the hero now.

/** In a hall, a monster this many cells away could soon see or hear the hero. */
const NEAR = 6;
const IS_AFTER_HERO: Readonly<Record<StateName, boolean>> = {
  asleep: false,
  patrol: false,
  alert: true,
  hunt: true,
  windUp: true,
  stunned: false,
  search: false,
  flee: true,
  dying: false,
};

/** Whether a monster is in the hero's shut room or puzzle, or else is near or after the hero. */
export function isAtHand({ cells, hero, status }: View, { cell, state, frozen }: MonsterView): boolean {
  if (frozen) return false;
  if (status.fight || status.turnsLeft !== undefined) return true;
  return IS_AFTER_HERO[state] || distance(cells, hero.cell, cell) <= NEAR;
}

export function foesAtHand(view: View): MonsterView[] {
  return foesOf(view).filter((foe) => isAtHand(view, foe));
}

/** Whether pointing at a cell means entering a room: it is a shut door, or lies in a room behind one. */
export function isWayIn(cells: Cells, cell: number): boolean {
  return isShutDoor(cells, cell) || fogAt(cells, cell) === Fog.dim;
}

/** The shut doors that the hero could go through from where the hero stands. */
export function doorsOnOffer({ status }: View): number[] {
  return status.choices.flatMap(({ command }) => (command.type === 'enter' ? command.door : []));
}

/** The monsters of the rooms at whose doors the hero stands. */
export function foesBehindDoor({ monsters, room }: View): MonsterView[] {
  return monsters.filter(({ cell, frozen }) => frozen && room.includes(cell));
}
