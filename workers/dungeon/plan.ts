import type { GuardianName, MonsterName } from '../../src/shared/content/monsters';
import { GUARDIANS } from '../../src/shared/content/monsters/guardians';
import { FLOORS_PER_REGION, type RegionName, regionAt } from '../../src/shared/content/regions';
import { type FloorParameters, PLAY_SIZE } from '../../src/shared/protocol/generator';
import { GENERATOR_VERSION } from '../../src/shared/seed';
import { Random } from '../random';
import { ARENAS } from './drawings/arenas';
import { CAVES_ROOMS } from './drawings/caves';
import { CRYPT_ROOMS } from './drawings/crypt';
import type { Drawing } from './drawings/drawing';
import { FIRST_ROOMS } from './drawings/first-rooms';
import { FOUNDRY_ROOMS } from './drawings/foundry';
import { cellsAcross } from './drawn-rooms';
import type { Purpose } from './floor';

type Cast = (typeof CRYPT_ROOMS | typeof CAVES_ROOMS | typeof FOUNDRY_ROOMS)[number]['cast'][number][number];
/** A monster that is in no room's cast would never be met, so it does not compile. */
export type EveryMonsterIsCast<Name extends Cast | GuardianName = MonsterName> = Name;

export const DECKS: Readonly<Record<RegionName, readonly Drawing[]>> = {
  crypt: CRYPT_ROOMS,
  caves: CAVES_ROOMS,
  foundry: FOUNDRY_ROOMS,
};

/**
 * The rooms from the stairs down back to the stairs up. No two shut rooms are neighbours, so no door serves both,
 * and the hall has an open neighbour for a loop to lead to. Floor 1 takes the first order, so a run opens with a fight.
 */
const ROUTES: readonly (readonly Purpose[])[] = [
  ['lair', 'shrine', 'hall', 'fight', 'entrance'],
  ['lair', 'shrine', 'fight', 'hall', 'entrance'],
];
/** In per cent. About one vault in ten finds no space, which leaves one on a fifth of all floors. */
const VAULT_CHANCE = 22;
const CARDS_A_FLOOR = 3;

/** What a floor is to hold, which is the same for every layout that is tried. It lacks any drawing that the parameters forbid. */
export interface Plan {
  readonly route: readonly Purpose[];
  readonly fight: Drawing | undefined;
  readonly vault: Drawing | undefined;
  /** On a region's last floor, the guardian's arena. */
  readonly lair: Drawing | undefined;
  readonly guardian: GuardianName | undefined;
  /** The region's drawings, for the rooms off the route of a large map. */
  readonly deck: readonly Drawing[];
}

/** The deck is shuffled by the seed alone and each floor takes its own cards, so no room comes twice in a run. */
export function planFloor(seed: string, depth: number, parameters: FloorParameters): Plan {
  const allowed = (drawing: Drawing): Drawing | undefined =>
    allows(parameters, drawing) ? drawing : undefined;
  const region = regionAt(depth);
  const deck = Random.named(GENERATOR_VERSION, seed, region).shuffled(DECKS[region]);
  const floorOfRegion = (depth - 1) % FLOORS_PER_REGION;
  const [fight, vault, lair] = deck.slice(CARDS_A_FLOOR * floorOfRegion);
  const random = Random.named(GENERATOR_VERSION, seed, depth, 'plan');
  const guardians = (Object.keys(GUARDIANS) as GuardianName[]).filter(
    (name) => GUARDIANS[name].depths[0] === depth,
  );
  const guardian = guardians.length > 0 ? random.pick(guardians) : undefined;
  const route = depth === 1 ? ROUTES[0] : random.pick(ROUTES);
  return {
    // A patrol is a change of pace, and would be a chore on every floor, so only a region's first floor has a hall.
    route: floorOfRegion === 0 ? route : route.map((purpose) => (purpose === 'hall' ? 'passage' : purpose)),
    fight: allowed(depth === 1 ? random.pick(FIRST_ROOMS) : fight),
    vault: random.chance(VAULT_CHANCE) ? allowed(vault) : undefined,
    lair: allowed(guardian ? ARENAS[guardian] : lair),
    guardian,
    deck: deck.filter(allowed),
  };
}

function allows(limits: FloorParameters, drawing: Drawing): boolean {
  const across = cellsAcross(drawing);
  return (
    // On a smaller map, shut rooms would leave no space for the rest.
    limits.columns * limits.rows >= PLAY_SIZE.columns * PLAY_SIZE.rows &&
    across >= Math.max(limits.minRoomWidth, limits.minRoomHeight) &&
    across <= Math.min(limits.maxRoomWidth, limits.maxRoomHeight)
  );
}
