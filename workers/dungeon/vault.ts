import { regionAt } from '../../src/shared/content/regions';
import { rowOf } from '../../src/shared/grid/grid';
import { cubeQ, DIRECTIONS, type Direction, STEP_Q, STEP_R } from '../../src/shared/grid/hex';
import { type Draft, Owner, type Room } from './draft';
import { admitsCorridor, carveCorridor, carveRoom, join, roomFits } from './rooms';
import { DRAWINGS, keepsTo, turnsOf } from './set-pieces';
import type { Shape } from './shapes';

/** In per cent. Now and then none fits, which leaves about half of all floors with one. */
const VAULT_CHANCE = 55;
const VAULT_RADIUS = 2;

/** Opens a vault off one of the route's fights. It is dug after the loops, so nothing lies behind it. */
export function addVault(draft: Draft): void {
  const { random, route, depth, parameters } = draft;
  const turns = turnsOf(random.pick(DRAWINGS[regionAt(depth)].vaults));
  if (!random.chance(VAULT_CHANCE) || !keepsTo(parameters, turns[0])) return;
  for (const room of random.shuffled(route.filter(({ purpose }) => purpose === 'fight'))) {
    for (const threshold of random.shuffled(room.cells)) {
      if (DIRECTIONS.some((direction) => tryVault(draft, room, threshold, direction, turns[direction])))
        return;
    }
  }
}

/** The threshold, the mouth and the vault's axis are in one line, along which the chest is seen. */
function tryVault(draft: Draft, room: Room, threshold: number, direction: Direction, shape: Shape): boolean {
  const { cells, owners } = draft;
  const mouth = draft.beside(threshold, direction);
  if (owners[mouth] !== Owner.rock || !admitsCorridor(cells.words[threshold])) return false;
  const isAllowed = (owner: number): boolean => owner === Owner.rock || owner === room.id;
  if (!DIRECTIONS.every((side) => isAllowed(owners[draft.beside(mouth, side)]))) return false;

  const entry = draft.beside(mouth, direction);
  const origin = {
    q: cubeQ(cells, entry) + VAULT_RADIUS * (STEP_Q[direction] - 1) - shape.first[VAULT_RADIUS],
    r: rowOf(cells, entry) + VAULT_RADIUS * (STEP_R[direction] - 1),
  };
  if (!roomFits(draft, shape, origin, mouth)) return false;
  carveCorridor(draft, [mouth]);
  const vault = carveRoom(draft, shape, origin);
  vault.purpose = 'vault';
  join(draft, [room, vault], [threshold, entry], [mouth]);
  draft.report?.(`A vault opens off room ${room.id}: ${shape.name}`, [mouth, ...vault.cells]);
  return true;
}
