import type { Post } from '../../src/shared/content/recipes';
import type { TerrainName } from '../../src/shared/content/terrain';
import { isWalkable, LAYERS, readLayer, terrainAt } from '../../src/shared/grid/cells';
import { directionToward, distance } from '../../src/shared/grid/hex';
import type { Member } from './casting';
import type { Draft, Room } from './draft';
import { hasDrop } from './hazards';
import { facingAt } from './posts';
import { floodRoom, tryChange } from './rooms';

/** Nobody but a keeper or an ambusher starts this near the stairs up. */
const SAFE_DISTANCE = 4;
/** What holding its post is worth to a monster, in cells of distance from where it is wanted. */
const POST_WORTH = 5;
const CROWDING_COST = 3;
/** Monsters keep this far from a doorway if they can, so that the next room's fight does not wake them. */
const FULL_SECLUSION = 3;
/** A shout carries this far through a wall, so they also keep further than this from the groups of other rooms. */
const EARSHOT = 5;
const EARSHOT_COST = 8;
/**
 * How far each is wanted from the leader, and how much that counts. Followers are near enough to wake together.
 * A carrier is a turn's walk away, so that catching it competes with the fight.
 */
const SPACING = {
  leader: { cells: 0, weight: 1 },
  follower: { cells: 2, weight: 1 },
  carrier: { cells: 5, weight: 3 },
} as const;

/** A cell that a monster could start on. */
interface Site {
  readonly cell: number;
  /** Its distance from the nearest threshold, up to FULL_SECLUSION. */
  readonly seclusion: number;
  readonly stairsGap: number;
  readonly isNearEntrance: boolean;
}

/** One room, as ground to stand monsters on. */
export class Stage {
  readonly #draft: Draft;
  readonly #room: Room;
  #walkable: readonly number[];
  /** Shuffled, which breaks ties. */
  #sites: readonly Site[];
  readonly #taken: number[] = [];

  constructor(draft: Draft, room: Room) {
    const { cells, random, stairsUp, stairsDown } = draft;
    this.#draft = draft;
    this.#room = room;
    this.#walkable = room.cells.filter((cell) => isWalkable(cells, cell));
    this.#sites = random
      .shuffled(this.#walkable)
      .map((cell) => ({
        cell,
        seclusion: room.doorways.reduce(
          (least, { threshold }) => Math.min(least, distance(cells, cell, threshold)),
          FULL_SECLUSION,
        ),
        stairsGap: distance(cells, cell, stairsDown),
        isNearEntrance: distance(cells, cell, stairsUp) <= SAFE_DISTANCE,
      }))
      .filter(
        ({ cell, seclusion }) =>
          seclusion > 0 && !terrainAt(cells, cell).feature && !terrainAt(cells, cell).restless,
      );
  }

  /** The cells of its monsters, the leader's first. */
  get taken(): readonly number[] {
    return this.#taken;
  }

  /** The bare cells that nobody stands on, in a shuffled order. */
  get spare(): number[] {
    return this.#sites.flatMap(({ cell }) => (terrainAt(this.#draft.cells, cell).isBareFloor ? cell : []));
  }

  /** Puts blocking terrain on a cell, unless that cuts a way or takes the room's last drop. */
  tryBlocking(cell: number, terrain: TerrainName): boolean {
    const draft = this.#draft;
    const isRoad = readLayer(draft.cells, cell, LAYERS.roads) !== 0;
    const change = (): void => draft.setTerrain(cell, terrain);
    if (isRoad || !this.#cutsNoWay(cell) || !tryChange(draft, this.#room, change)) return false;
    if (!hasDrop(draft, this.#room)) {
      draft.setTerrain(cell, 'floor');
      return false;
    }
    this.#walkable = this.#walkable.filter((other) => other !== cell);
    return true;
  }

  hasPost(post: Post): boolean {
    return this.#sites.some(
      ({ cell, seclusion }) => seclusion > 1 && facingAt(this.#draft, post, cell) !== undefined,
    );
  }

  /** Round whoever was placed in the room first, who leads. */
  placeGroup(members: readonly Member[]): void {
    const { cells } = this.#draft;
    const overheard = this.#withinEarshotOfOthers();
    for (const member of members) {
      const [leader = this.#room.centre] = this.#taken;
      const { cells: spacing, weight } =
        SPACING[member.shards ? 'carrier' : this.#taken.length > 0 ? 'follower' : 'leader'];
      const misfit = (cell: number): number =>
        weight * Math.abs(distance(cells, cell, leader) - spacing) + (overheard.has(cell) ? EARSHOT_COST : 0);
      this.place(member, (cell, seclusion) => 2 * seclusion + this.elbowRoom(cell) - misfit(cell));
    }
  }

  /** On the cell of most worth that cuts no way, if there is one. An ambusher appears hunting, so it may cut one. */
  place({ post, ...monster }: Member, worthOf: (cell: number, seclusion: number) => number): void {
    const draft = this.#draft;
    const { cells, units, stairsDown } = draft;
    // In play, the keeper is whoever is nearest to the stairs down.
    const keeperGap = units.length > 0 ? distance(cells, units[0].cell, stairsDown) : 0;
    const isAmbusher = monster.state === 'ambush';
    const mayBeNearEntrance = units.length === 0 || isAmbusher;
    const sites = this.#sites.filter(
      (site) => site.stairsGap >= keeperGap && (mayBeNearEntrance || !site.isNearEntrance),
    );
    const worths = sites.map(({ cell, seclusion }) => worthOf(cell, seclusion));
    for (let tries = 0; tries < sites.length; tries++) {
      const best = this.#bestOf(sites, worths, post);
      const { cell } = sites[best];
      worths[best] = -Infinity;
      if (!isAmbusher && !this.#cutsNoWay(cell)) continue;
      const watches = post === 'open' || monster.state === 'patrol';
      const facing = watches ? undefined : facingAt(draft, post, cell);
      units.push({ cell, facing: facing ?? directionToward(cells, cell, this.#wayIn()), ...monster });
      this.#taken.push(cell);
      this.#sites = this.#sites.filter((site) => site.cell !== cell);
      return;
    }
  }

  /** Less than 0 beside another monster, where a push would only be a collision. */
  elbowRoom(cell: number): number {
    const steps = this.#draft.stepsFrom(cell);
    return this.#taken.some((other) => steps.includes(other - cell)) ? -CROWDING_COST : 0;
  }

  #withinEarshotOfOthers(): Set<number> {
    const { cells, units } = this.#draft;
    const { centre } = this.#room;
    const reach = EARSHOT + Math.max(...this.#walkable.map((cell) => distance(cells, cell, centre)));
    const others = units.filter(
      ({ cell, state }) =>
        distance(cells, cell, centre) <= reach && state !== 'ambush' && !this.#taken.includes(cell),
    );
    return new Set(
      this.#walkable.filter((cell) => others.some((other) => distance(cells, cell, other.cell) <= EARSHOT)),
    );
  }

  /** Reading the ground is the slow part, so it is read only where the post could make a site the best. */
  #bestOf(sites: readonly Site[], worths: readonly number[], post: Post): number {
    let [best, bestWorth] = [0, -Infinity];
    worths.forEach((worth, index) => {
      if (worth + POST_WORTH <= bestWorth) return;
      const total = facingAt(this.#draft, post, sites[index].cell) === undefined ? worth : worth + POST_WORTH;
      if (total > bestWorth) [best, bestWorth] = [index, total];
    });
    return best;
  }

  /** Rooms are grown from the lair backward, so the hero comes from the next one grown. */
  #wayIn(): number {
    const { doorways, id, centre } = this.#room;
    return doorways.find(({ beyond }) => beyond.id > id)?.threshold ?? centre;
  }

  #cutsNoWay(cell: number): boolean {
    const occupied = [...this.#taken, cell];
    const start = this.#walkable.find((other) => !occupied.includes(other)) ?? cell;
    return (
      floodRoom(this.#draft, this.#room, start, { occupied }).length ===
      this.#walkable.length - occupied.length
    );
  }
}
