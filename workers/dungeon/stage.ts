import type { Post } from '../../src/shared/content/recipes';
import type { TerrainName } from '../../src/shared/content/terrain';
import { isWalkable, LAYERS, readLayer, terrainAt } from '../../src/shared/grid/cells';
import { type Grid, rowOf } from '../../src/shared/grid/grid';
import {
  cubeLength,
  cubeQ,
  DIRECTIONS,
  type Direction,
  directionToward,
  distance,
  rotate,
} from '../../src/shared/grid/hex';
import type { Member } from './casting';
import type { Draft, Room } from './draft';
import { hasDrop } from './hazards';
import { canStep, facingAt } from './posts';
import { floodRoom, tryChange } from './rooms';
import type { Spot } from './shapes';

/** Nobody but a keeper or an ambusher starts this near the stairs up. */
const SAFE_DISTANCE = 4;
/** What holding its post is worth to a monster, in cells of distance from where it is wanted. */
const POST_WORTH = 5;
const CROWDING_COST = 3;
/** Less than any site's worth. */
const RULED_OUT = -1_000_000;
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
interface Site extends Spot {
  readonly cell: number;
  /** Its distance from the nearest threshold, up to FULL_SECLUSION. */
  readonly seclusion: number;
  readonly stairsGap: number;
  readonly isNearEntrance: boolean;
  /** Less than 0 beside another monster, where a push would only be a collision. */
  elbowRoom: number;
}

/** One room, as ground to stand monsters on. */
export class Stage {
  readonly #draft: Draft;
  readonly #room: Room;
  #walkable: readonly number[];
  /** Shuffled, which breaks ties. */
  readonly #sites: Site[] = [];
  readonly #taken: number[] = [];
  #mayBeCut = false;

  constructor(draft: Draft, room: Room) {
    const { cells, random, stairsUp, stairsDown } = draft;
    this.#draft = draft;
    this.#room = room;
    this.#walkable = room.cells.filter((cell) => isWalkable(cells, cell));
    const [up, down] = [stairsUp, stairsDown].map((cell) => spotOf(cells, cell));
    const thresholds = room.doorways.map(({ threshold }) => spotOf(cells, threshold));
    for (const cell of random.shuffled(this.#walkable)) {
      const spot = spotOf(cells, cell);
      const { feature, restless } = terrainAt(cells, cell);
      let seclusion = FULL_SECLUSION;
      for (const threshold of thresholds) seclusion = Math.min(seclusion, gapBetween(spot, threshold));
      if (seclusion === 0 || feature || restless) continue;
      const [stairsGap, isNearEntrance] = [gapBetween(spot, down), gapBetween(spot, up) <= SAFE_DISTANCE];
      this.#sites.push({ cell, q: spot.q, r: spot.r, seclusion, stairsGap, isNearEntrance, elbowRoom: 0 });
    }
  }

  /** The cells of its monsters, the leader's first. */
  get taken(): readonly number[] {
    return this.#taken;
  }

  /** The bare cells that nobody stands on, in a shuffled order. */
  get spare(): number[] {
    return this.#sites
      .map(({ cell }) => cell)
      .filter((cell) => terrainAt(this.#draft.cells, cell).isBareFloor);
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
      const leader = spotOf(cells, this.#taken[0] ?? this.#room.centre);
      const { cells: spacing, weight } =
        SPACING[member.shards ? 'carrier' : this.#taken.length > 0 ? 'follower' : 'leader'];
      const misfit = (site: Site): number =>
        weight * Math.abs(gapBetween(site, leader) - spacing) +
        (overheard.size > 0 && overheard.has(site.cell) ? EARSHOT_COST : 0);
      this.place(member, (site) => 2 * site.seclusion + site.elbowRoom - misfit(site));
    }
  }

  /** On the cell of most worth that cuts no way, if there is one. An ambusher appears hunting, so it may cut one. */
  place({ post, ...monster }: Member, worthOf: (site: Site) => number): void {
    const [draft, sites] = [this.#draft, this.#sites];
    const { cells, units, stairsDown } = draft;
    // In play, the keeper is whoever is nearest to the stairs down.
    const keeperGap = units.length > 0 ? distance(cells, units[0].cell, stairsDown) : 0;
    const isAmbusher = monster.state === 'ambush';
    const mayBeNearEntrance = units.length === 0 || isAmbusher;
    const worths = sites.map((site) =>
      site.stairsGap >= keeperGap && (mayBeNearEntrance || !site.isNearEntrance) ? worthOf(site) : RULED_OUT,
    );
    for (let best = this.#bestOf(worths, post); best >= 0; best = this.#bestOf(worths, post)) {
      const { cell } = sites[best];
      worths[best] = RULED_OUT;
      if (!isAmbusher && !this.#cutsNoWay(cell)) continue;
      const watches = post === 'open' || monster.state === 'patrol';
      const facing = watches ? undefined : facingAt(draft, post, cell);
      units.push({ cell, facing: facing ?? directionToward(cells, cell, this.#wayIn()), ...monster });
      this.#taken.push(cell);
      this.#mayBeCut ||= isAmbusher;
      const [taken] = sites.splice(best, 1);
      for (const site of sites) if (gapBetween(site, taken) === 1) site.elbowRoom = -CROWDING_COST;
      return;
    }
  }

  #withinEarshotOfOthers(): Set<number> {
    const { cells, units } = this.#draft;
    const { centre } = this.#room;
    const middle = spotOf(cells, centre);
    const reach = EARSHOT + this.#sites.reduce((most, site) => Math.max(most, gapBetween(site, middle)), 0);
    const others = units
      .filter(
        ({ cell, state }) =>
          distance(cells, cell, centre) <= reach && state !== 'ambush' && !this.#taken.includes(cell),
      )
      .map(({ cell }) => spotOf(cells, cell));
    const overheard = new Set<number>();
    for (const other of others)
      for (const site of this.#sites) if (gapBetween(site, other) <= EARSHOT) overheard.add(site.cell);
    return overheard;
  }

  /** -1 if all are ruled out. Reading the ground is the slow part, so it is read only where the post could make a site the best. */
  #bestOf(worths: readonly number[], post: Post): number {
    const least = Math.max(...worths) - POST_WORTH;
    let [best, bestWorth] = [-1, RULED_OUT];
    for (let index = 0; index < worths.length; index++) {
      const worth = worths[index];
      if (worth === RULED_OUT || worth < least || worth + POST_WORTH <= bestWorth) continue;
      const holdsPost = facingAt(this.#draft, post, this.#sites[index].cell) !== undefined;
      const total = holdsPost ? worth + POST_WORTH : worth;
      if (total > bestWorth) [best, bestWorth] = [index, total];
    }
    return best;
  }

  /** Rooms are grown from the lair backward, so the hero comes from the next one grown. */
  #wayIn(): number {
    const { doorways, id, centre } = this.#room;
    return doorways.find(({ beyond }) => beyond.id > id)?.threshold ?? centre;
  }

  /** Whether the free cells that this one leads to are joined to each other round it, which spares a flood. */
  #isSkirted(cell: number): boolean {
    const draft = this.#draft;
    const isOpen = (way: Direction): boolean => {
      const next = draft.beside(cell, way);
      return draft.owners[next] === this.#room.id && canStep(draft, cell, way) && !this.#taken.includes(next);
    };
    const open = DIRECTIONS.map(isOpen);
    const endsArc = (way: Direction): boolean =>
      open[way] && !(open[(way + 1) % 6] && canStep(draft, draft.beside(cell, way), rotate(way, 2)));
    return DIRECTIONS.filter(endsArc).length <= 1;
  }

  #cutsNoWay(cell: number): boolean {
    if (!this.#mayBeCut && this.#isSkirted(cell)) return true;
    const occupied = [...this.#taken, cell];
    const start = this.#walkable.find((other) => !occupied.includes(other)) ?? cell;
    return (
      floodRoom(this.#draft, this.#room, start, { occupied }).length ===
      this.#walkable.length - occupied.length
    );
  }
}

function spotOf(grid: Grid, cell: number): Spot {
  return { q: cubeQ(grid, cell), r: rowOf(grid, cell) };
}

function gapBetween(one: Spot, other: Spot): number {
  return cubeLength(one.q - other.q, one.r - other.r);
}
