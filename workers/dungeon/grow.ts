import { regionAt } from '../../src/shared/content/regions';
import { columnOf, NO_CELL, rowOf } from '../../src/shared/grid/grid';
import {
  cellAtCube,
  cubeQ,
  DIRECTION_NAMES,
  DIRECTIONS,
  type Direction,
  opposite,
  rotate,
} from '../../src/shared/grid/hex';
import { type Draft, Owner, ROUTE_LENGTH, type Room } from './draft';
import { ARENAS } from './drawings/arenas';
import { FIRST_ROOMS } from './drawings/entrances';
import { admitsCorridor, carveCorridor, carveRoom, join, roomFits } from './rooms';
import { DRAWINGS, turnsOf, turnsWithin } from './set-pieces';
import { drawShape, placeIn, type Shape, spotOnSide } from './shapes';

/** The attempt limit: growth ends once the outermost rooms have had all their sides tried in vain this often. */
const MAX_SETBACKS = 16;
const ROOM_TRIES = 3;
const SET_PIECE_TRIES = 2;
/** How often a set piece is tried for, in per cent. */
const SET_PIECE_CHANCE = 35;
/** How often each side of the route's last room is tried before the route ends there. */
const ROUTE_TRIES = 2;
/** The most straight legs in one corridor. */
const MAX_LEGS = 3;
/** On a map with a side shorter than this, an arena would leave no space for the rest. */
const ARENA_MIN_SIDE = 28;

interface Side {
  readonly room: Room;
  readonly direction: Direction;
}

/** A straight piece of corridor, which counts as one feature. */
interface Leg {
  readonly cells: readonly number[];
  readonly direction: Direction;
}

/**
 * Grows a chain of rooms and corridors from the lair, and then a tree from that chain, until the feature limit
 * or the attempt limit. Returns false if the chain ran out of space.
 */
export function growFeatures(draft: Draft): boolean {
  const growth = new Growth(draft);
  const isRouteWhole = growth.growRoute();
  growth.branch();
  return isRouteWhole;
}

class Growth {
  readonly #draft: Draft;
  readonly #unusedSides: Side[] = [];
  /** The rooms farthest west, east, north and south. */
  #outposts: Room[] = [];
  /** In the order of their placing, so that none repeats until all have had a turn. */
  readonly #pieces: readonly (readonly Shape[])[];
  #piecesPlaced = 0;
  #featuresLeft: number;

  constructor(draft: Draft) {
    this.#draft = draft;
    this.#pieces = draft.random.shuffled(
      turnsWithin(draft.parameters, DRAWINGS[regionAt(draft.depth)].rooms),
    );
    this.#featuresLeft = draft.parameters.features;
  }

  growRoute(): boolean {
    const { rooms, route, random } = this.#draft;
    this.#placeLair();
    route.push(rooms[0]);
    while (route.length < ROUTE_LENGTH.greatest && this.#canGrow()) {
      const room = route[route.length - 1];
      const directions = random.shuffled(DIRECTIONS);
      for (let tries = 0; rooms.length === route.length; tries++) {
        if (tries === ROUTE_TRIES * directions.length) return false;
        this.#sprout({ room, direction: directions[tries % directions.length] });
      }
      route.push(rooms[route.length]);
    }
    return true;
  }

  branch(): void {
    for (let setbacks = 0; setbacks < MAX_SETBACKS && this.#canGrow(); ) {
      const before = this.#featuresLeft;
      this.#tryUnusedSides();
      setbacks = this.#featuresLeft === before ? setbacks + 1 : 0;
      // On a narrow map the growing ends can fail by chance, with most of the rock still untouched.
      for (const room of this.#outposts) {
        this.#offerSides(room);
        for (const { beyond } of room.doorways) this.#offerSides(beyond);
      }
    }
  }

  #canGrow(): boolean {
    // A corridor is dug only to a room, so features come at least two at a time.
    return this.#featuresLeft >= 2;
  }

  #tryUnusedSides(): void {
    const sides = this.#unusedSides;
    while (sides.length > 0 && this.#canGrow()) {
      const chosen = this.#draft.random.between(0, sides.length - 1);
      const side = sides[chosen];
      sides[chosen] = sides[sides.length - 1];
      sides.pop();
      this.#sprout(side);
    }
  }

  /** It stands toward a corner, so that the route has space to lead away from it. */
  #placeLair(): void {
    const draft = this.#draft;
    const { columns, rows } = draft.cells;
    const arena = Math.min(columns, rows) >= ARENA_MIN_SIDE && draft.guardian && ARENAS[draft.guardian];
    const shape = arena ? draft.random.pick(turnsOf(arena)) : this.#drawPlainShape(0);
    const middle = shape.first.length >> 1;
    const spareRows = rows - shape.first.length;
    const r = (spareRows >> 1) + draft.random.pick([-1, 1]) * Math.min(rows >> 2, (spareRows - 2) >> 1);
    const q = ((columns - shape.first[middle] - shape.last[middle]) >> 1) - ((r + middle) >> 1);
    const aside = draft.random.pick([-1, 1]) * (columns >> 2);
    const fitting = [q + aside, q, q - 1, q + 1].find((west) =>
      roomFits(draft, shape, { q: west, r }, NO_CELL),
    );
    this.#addRoom(carveRoom(draft, shape, { q: fitting ?? q, r }));
  }

  /** Digs corridor from a side until a room fits at its end; if none does, the rock is left whole. */
  #sprout({ room, direction }: Side): void {
    const draft = this.#draft;
    const spot = spotOnSide(room.shape, direction, draft.random);
    const threshold = cellAtCube(draft.cells, room.origin.q + spot.q, room.origin.r + spot.r);
    if (!admitsCorridor(draft.cells.words[threshold])) return;

    const legs: Leg[] = [];
    let leg = this.#dig(threshold, direction, room.id);
    while (leg) {
      legs.push(leg);
      const mayGoOn = legs.length < Math.min(MAX_LEGS, this.#featuresLeft - 1);
      if (!mayGoOn || draft.random.chance(draft.parameters.roomChance)) break;
      leg = this.#dig(endOf(leg), rotate(leg.direction, draft.random.pick([-1, 1])), Owner.rock);
    }
    while (legs.length > 0 && !this.#finish(room, threshold, legs)) draft.fill(legs.pop()?.cells ?? []);
  }

  /** Claims a straight leg from beside `from`. Its first cell may touch the room `home`, and the rest only rock. */
  #dig(from: number, direction: Direction, home: number): Leg | null {
    const draft = this.#draft;
    const { minCorridor, maxCorridor } = draft.parameters;
    // The shorter of two draws, since long corridors are dull. Loops make use of the whole range.
    const draw = (): number => draft.random.between(minCorridor, maxCorridor);
    const length = Math.min(draw(), draw());
    const cells: number[] = [];
    for (
      let cell = draft.beside(from, direction);
      cells.length < length;
      cell = draft.beside(cell, direction)
    ) {
      if (draft.owners[cell] !== Owner.rock) return null;
      for (let side = 0; side < 6; side++) {
        const next = draft.beside(cell, side);
        const owner = draft.owners[next];
        const isAllowed = cells.length === 0 && (next === from || owner === home);
        if (owner !== Owner.rock && owner !== Owner.rim && !isAllowed) return null;
      }
      cells.push(cell);
    }
    for (const cell of cells) draft.owners[cell] = Owner.corridor;
    return { cells, direction };
  }

  /** Tries for a room at the end of the legs, each try smaller than the last. */
  #finish(parent: Room, parentThreshold: number, legs: readonly Leg[]): boolean {
    const draft = this.#draft;
    const last = legs[legs.length - 1];
    const threshold = draft.beside(endOf(last), last.direction);
    const shapeFor = this.#nextShapes(legs.length);
    for (let tries = 0; tries < ROOM_TRIES; tries++) {
      const shape = shapeFor(tries);
      const spot = spotOnSide(shape, opposite(last.direction), draft.random);
      if (shape.words && !admitsCorridor(shape.words[placeIn(shape, spot)])) continue;
      const origin = { q: cubeQ(draft.cells, threshold) - spot.q, r: rowOf(draft.cells, threshold) - spot.r };
      if (!roomFits(draft, shape, origin, endOf(last))) continue;

      if (shape.words) this.#piecesPlaced++;
      for (const leg of legs) {
        carveCorridor(draft, leg.cells);
        draft.report?.(`A corridor runs ${DIRECTION_NAMES[leg.direction]}`, leg.cells);
      }
      this.#featuresLeft -= legs.length;
      const room = carveRoom(draft, shape, origin);
      join(
        draft,
        [parent, room],
        [parentThreshold, threshold],
        legs.flatMap((leg) => leg.cells),
      );
      this.#addRoom(room);
      return true;
    }
    return false;
  }

  /** What to try, at each try, for the room that would follow so many legs of corridor. */
  #nextShapes(legs: number): (tries: number) => Shape {
    const { random, rooms, depth, parameters } = this.#draft;
    const isShrine = rooms.length === 1;
    const isEntrance = this.#featuresLeft - legs - 1 < 2;
    const firstRooms = isEntrance && depth === 1 ? turnsWithin(parameters, FIRST_ROOMS).flat() : [];
    if (firstRooms.length > 0) return () => random.pick(firstRooms);
    if (isShrine || isEntrance) return () => this.#drawPlainShape(Infinity);
    const piece = random.chance(SET_PIECE_CHANCE) && this.#pieces[this.#piecesPlaced % this.#pieces.length];
    return (tries) => (piece && tries < SET_PIECE_TRIES ? random.pick(piece) : this.#drawPlainShape(tries));
  }

  /** A fight needs space, so sides come from the upper half of their range, unless shrinkage takes them lower. */
  #drawPlainShape(shrinkage: number): Shape {
    const { random, parameters, region } = this.#draft;
    const side = (least: number, greatest: number, space: number): number => {
      const most = Math.max(least, Math.min(greatest, space) - shrinkage);
      return random.between(Math.min(most, (least + greatest) >> 1), most);
    };
    const width = side(parameters.minRoomWidth, parameters.maxRoomWidth, parameters.columns - 3);
    const height = side(parameters.minRoomHeight, parameters.maxRoomHeight, parameters.rows - 2);
    return drawShape(random.pick(region.outlines), width, height, random);
  }

  #addRoom(room: Room): void {
    const { cells } = this.#draft;
    const [west = room, east = room, north = room, south = room] = this.#outposts;
    const column = (other: Room): number => columnOf(cells, other.centre);
    this.#outposts = [
      column(room) < column(west) ? room : west,
      column(room) > column(east) ? room : east,
      room.centre < north.centre ? room : north,
      room.centre > south.centre ? room : south,
    ];
    this.#featuresLeft--;
    if (room !== this.#draft.lair) this.#offerSides(room);
    this.#draft.report?.(`Room ${room.id}: ${room.shape.name}`, room.cells);
  }

  #offerSides(room: Room): void {
    for (const direction of DIRECTIONS) this.#unusedSides.push({ room, direction });
  }
}

function endOf(leg: Leg): number {
  return leg.cells[leg.cells.length - 1];
}
