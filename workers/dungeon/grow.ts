import { cellAt, columnOf, NO_CELL, rowOf } from '../../src/shared/grid/grid';
import {
  cellAtCube,
  cubeQ,
  DIRECTION_NAMES,
  DIRECTIONS,
  type Direction,
  directionToward,
  distance,
  neighbour,
  opposite,
  rotate,
} from '../../src/shared/grid/hex';
import { type Draft, isUndug, Owner, type Room } from './draft';
import type { Drawing } from './drawings/drawing';
import { keepsTo, viewsOf } from './drawn-rooms';
import type { Purpose } from './floor';
import { carveCorridor, carveRoom, join, roomFits } from './rooms';
import { drawShape, type Shape, type Spot, spotOnSide } from './shapes';

/** The attempt limit: growth ends once the outermost rooms have had all their sides tried in vain this often. */
const MAX_SETBACKS = 16;
const ROOM_TRIES = 3;
/** How often each side of the route's last room is tried before the route ends there. */
const ROUTE_TRIES = 4;
/** The cells of rock that a short corridor and a small room take. */
const CLEARANCE = 5;
/** The most straight legs in one corridor. */
const MAX_LEGS = 3;
/** On a map of fewer cells, shut rooms would leave no space for the rest. */
const LEAST_AREA_FOR_SHUT_ROOMS = 32 * 28;
/** What the rooms off the route are for, in turn. */
const BRANCHES: readonly Purpose[] = (['fight', 'hall', 'vault', 'hall', 'fight', 'hall'] as const).flatMap(
  (purpose) => ['passage', 'passage', 'passage', purpose],
);
/** What a room becomes when it is grown with no drawing. The entrance is chosen last, once the farthest room is known. */
const PLAIN_PURPOSES: Partial<Record<Purpose, Purpose>> = {
  fight: 'hall',
  vault: 'passage',
  entrance: 'passage',
};

/** A room that is to be grown. */
interface Wish {
  readonly purpose: Purpose;
  /** Without one, the room has a plain shape. */
  readonly drawing?: Drawing;
  readonly isOnRoute: boolean;
  /** Features that its corridor must leave for later rooms. */
  readonly reserve: number;
}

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
  growth.addVault();
  chooseEntrance(draft);
  return isRouteWhole;
}

/** The open room that is farthest from the lair, of those from which the way leads through the most shut rooms. */
function chooseEntrance({ lair }: Draft): void {
  const nearestFirst = new Set([lair]);
  let entrance = lair;
  for (const room of nearestFirst) {
    for (const { beyond } of room.doorways) nearestFirst.add(beyond);
    if (!room.shape.drawn && room.zone >= entrance.zone) entrance = room;
  }
  if (entrance !== lair) entrance.purpose = 'entrance';
}

class Growth {
  readonly #draft: Draft;
  readonly #unusedSides: Side[] = [];
  /** The open rooms farthest west, east, north and south. */
  #outposts: Room[] = [];
  #featuresLeft: number;

  constructor(draft: Draft) {
    this.#draft = draft;
    this.#featuresLeft = draft.parameters.features;
  }

  growRoute(): boolean {
    const { route, plan } = this.#draft;
    route.push(this.#placeLair());
    while (route.length < plan.route.length && this.#canGrow()) {
      const purpose = plan.route[route.length];
      const reserve = 2 * (plan.route.length - route.length - 1);
      // The last room that the feature limit allows is the entrance, so it cannot be shut.
      const drawing = purpose === 'fight' && this.#featuresLeft >= 4 ? plan.fight : undefined;
      const room = this.#growFrom(route[route.length - 1], { purpose, drawing, isOnRoute: true, reserve });
      if (!room) return false;
      route.push(room);
    }
    return true;
  }

  /** It starts from the route's far end, so that most of a large map lies before the first shut room. */
  branch(): void {
    const { route } = this.#draft;
    this.#offerSides(route[route.length - 1]);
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

  /** Like a loop, the vault is not counted against the feature limit. */
  addVault(): void {
    const { route, plan } = this.#draft;
    if (!this.#ifAllowed(plan.vault)) return;
    const wish = { purpose: 'vault', drawing: plan.vault, isOnRoute: false, reserve: Infinity } as const;
    // The route's last room is the entrance.
    route.slice(0, -1).some((room) => !room.shape.drawn && this.#growFrom(room, wish));
  }

  #canGrow(): boolean {
    // A corridor is dug only to a room, so features come at least two at a time.
    return this.#featuresLeft >= 2;
  }

  #tryUnusedSides(): void {
    const { rooms, plan, random } = this.#draft;
    const sides = this.#unusedSides;
    while (sides.length > 0 && this.#canGrow()) {
      const chosen = random.between(0, sides.length - 1);
      const side = sides[chosen];
      sides[chosen] = sides[sides.length - 1];
      sides.pop();
      const purpose = BRANCHES[rooms.length % BRANCHES.length];
      const drawing = purpose === 'fight' || purpose === 'vault' ? random.pick(plan.deck) : undefined;
      const room = this.#sprout(side, { purpose, drawing, isOnRoute: false, reserve: 0 });
      if (room) this.#offerSides(room);
    }
  }

  /** It stands toward a corner, with its door toward the middle, so that the route has space to lead away. */
  #placeLair(): Room {
    const draft = this.#draft;
    const { cells, plan, parameters, random } = draft;
    const { columns, rows } = cells;
    const drawing = this.#ifAllowed(plan.lair);
    const views = drawing && parameters.features >= 3 ? viewsOf(drawing) : undefined;
    const outline = views?.[0] ?? this.#drawPlainShape('lair', 0);
    const middle = outline.first.length >> 1;
    const spareRows = rows - outline.first.length;
    const r = (spareRows >> 1) + random.pick([-1, 1]) * Math.min(rows >> 2, (spareRows - 2) >> 1);
    const centred = ((columns - outline.first[middle] - outline.last[middle]) >> 1) - ((r + middle) >> 1);
    const aside = random.pick([-1, 1]) * (columns >> 2);
    const q = [centred + aside, centred, centred - 1, centred + 1].find((west) =>
      roomFits(draft, outline, { q: west, r }, NO_CELL),
    );
    const origin = { q: q ?? centred, r };
    if (!views) return this.#addRoom(outline, origin, 'lair', 0);
    const centre = cellAtCube(cells, origin.q, r + middle);
    const inward = directionToward(cells, centre, cellAt(cells, columns >> 1, rows >> 1));
    return this.#addRoom(random.pick(views.filter(({ drawn }) => drawn.entry === inward)), origin, 'lair', 0);
  }

  /** Tries each side of a plain room, and only the way in of a drawn one. */
  #growFrom(parent: Room, wish: Wish): Room | undefined {
    const directions = this.#draft.random.shuffled(DIRECTIONS);
    for (let tries = 0; tries < ROUTE_TRIES * directions.length; tries++) {
      const direction = parent.shape.drawn?.entry ?? directions[tries % directions.length];
      const room = this.#sprout({ room: parent, direction }, wish);
      if (room) return room;
    }
    return undefined;
  }

  /** Digs corridor from a side until a room fits at its end; if none does, the rock is left whole. */
  #sprout({ room, direction }: Side, wish: Wish): Room | undefined {
    const draft = this.#draft;
    const spot = spotOnSide(room.shape, direction, draft.random);
    const threshold = cellAtCube(draft.cells, room.origin.q + spot.q, room.origin.r + spot.r);
    // A hall's two ends are kept apart, so that it has to be crossed.
    const [exit] = room.purpose === 'hall' && wish.isOnRoute ? room.doorways : [];
    if (exit && distance(draft.cells, exit.threshold, threshold) < room.shape.first.length - 2)
      return undefined;

    const legs: Leg[] = [];
    let leg = this.#dig(threshold, direction, room.id);
    while (leg) {
      legs.push(leg);
      const mayGoOn = legs.length < Math.min(MAX_LEGS, this.#featuresLeft - 1 - wish.reserve);
      if (!mayGoOn || draft.random.chance(draft.parameters.roomChance)) break;
      leg = this.#dig(endOf(leg), rotate(leg.direction, draft.random.pick([-1, 1])), Owner.rock);
    }
    for (; legs.length > 0; draft.fill(legs.pop()?.cells ?? [])) {
      const grown = this.#finish(room, threshold, legs, wish);
      if (grown) return grown;
    }
    return undefined;
  }

  /** Claims a straight leg from beside `from`. Its first cell may touch the room `home`, and the rest only rock. */
  #dig(from: number, direction: Direction, home: number): Leg | null {
    const draft = this.#draft;
    const { minCorridor, maxCorridor } = draft.parameters;
    // The shortest of three draws, since long corridors are dull. Loops make use of the whole range.
    const draw = (): number => draft.random.between(minCorridor, maxCorridor);
    const length = Math.min(draw(), draw(), draw());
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
        if (!isUndug(owner) && !isAllowed) return null;
      }
      cells.push(cell);
    }
    for (const cell of cells) draft.owners[cell] = Owner.corridor;
    return { cells, direction };
  }

  /** Tries for a room at the end of the legs. */
  #finish(parent: Room, parentThreshold: number, legs: readonly Leg[], wish: Wish): Room | undefined {
    const draft = this.#draft;
    const last = legs[legs.length - 1];
    const side = opposite(last.direction);
    const threshold = draft.beside(endOf(last), last.direction);
    const drawing = this.#ifAllowed(wish.drawing);
    // The route is grown from the lair backward, so its rooms are joined on by their way out.
    const views = (drawing ? viewsOf(drawing) : []).filter(({ drawn }) =>
      wish.isOnRoute ? drawn.exits.includes(side) : drawn.entry === side,
    );
    for (let tries = 0; tries < ROOM_TRIES; tries++) {
      const shape = drawing ? draft.random.pick(views) : this.#drawPlainShape(wish.purpose, tries);
      const spot = spotOnSide(shape, side, draft.random);
      const origin = { q: cubeQ(draft.cells, threshold) - spot.q, r: rowOf(draft.cells, threshold) - spot.r };
      if (!roomFits(draft, shape, origin, endOf(last))) continue;
      if (wish.isOnRoute && !this.#hasWayIn(shape, origin)) continue;

      for (const leg of legs) {
        carveCorridor(draft, leg.cells);
        draft.report?.(`A corridor runs ${DIRECTION_NAMES[leg.direction]}`, leg.cells);
      }
      this.#featuresLeft -= legs.length;
      const purpose = drawing ? wish.purpose : (PLAIN_PURPOSES[wish.purpose] ?? wish.purpose);
      const room = this.#addRoom(shape, origin, purpose, parent.zone + (parent.shape.drawn ? 1 : 0));
      join(
        draft,
        [parent, room],
        [parentThreshold, threshold],
        legs.flatMap((leg) => leg.cells),
      );
      return room;
    }
    return undefined;
  }

  /** Whether there is rock before a drawn room's way in, for the room that is to lead to it. */
  #hasWayIn({ drawn, first }: Shape, origin: Spot): boolean {
    if (!drawn) return true;
    const { cells, owners } = this.#draft;
    const radius = first.length >> 1;
    const ahead = neighbour(
      cells,
      cellAtCube(cells, origin.q, origin.r + radius),
      drawn.entry,
      radius + CLEARANCE,
    );
    return ahead !== NO_CELL && owners[ahead] === Owner.rock;
  }

  #ifAllowed(drawing: Drawing | undefined): Drawing | undefined {
    const { parameters, cells } = this.#draft;
    const hasSpace = cells.words.length >= LEAST_AREA_FOR_SHUT_ROOMS;
    return drawing && hasSpace && keepsTo(parameters, drawing) ? drawing : undefined;
  }

  /** A hall is as large as the limits allow, the entrance and the shrine as small, and the rest lie in the upper half. */
  #drawPlainShape(purpose: Purpose, shrinkage: number): Shape {
    const { random, parameters, region } = this.#draft;
    const side = (least: number, greatest: number, space: number): number => {
      if (purpose === 'entrance' || purpose === 'shrine') return least;
      const most = Math.max(least, Math.min(greatest, space) - shrinkage);
      return purpose === 'hall' ? most : random.between(Math.min(most, (least + greatest) >> 1), most);
    };
    const width = side(parameters.minRoomWidth, parameters.maxRoomWidth, parameters.columns - 3);
    const height = side(parameters.minRoomHeight, parameters.maxRoomHeight, parameters.rows - 2);
    return drawShape(random.pick(region.outlines), width, height, random);
  }

  #addRoom(shape: Shape, origin: Spot, purpose: Purpose, zone: number): Room {
    const { cells } = this.#draft;
    const room = carveRoom(this.#draft, shape, origin, purpose, zone);
    this.#featuresLeft--;
    this.#draft.report?.(`Room ${room.id}: ${shape.name}`, room.cells);
    if (shape.drawn) return room;
    const [west = room, east = room, north = room, south = room] = this.#outposts;
    const column = (other: Room): number => columnOf(cells, other.centre);
    this.#outposts = [
      column(room) < column(west) ? room : west,
      column(room) > column(east) ? room : east,
      room.centre < north.centre ? room : north,
      room.centre > south.centre ? room : south,
    ];
    return room;
  }

  /** Nothing branches from a shut room or the lair. */
  #offerSides(room: Room): void {
    if (room.shape.drawn || room === this.#draft.lair) return;
    for (const direction of DIRECTIONS) this.#unusedSides.push({ room, direction });
  }
}

function endOf(leg: Leg): number {
  return leg.cells[leg.cells.length - 1];
}
