import { cellAt, columnOf, rowOf } from '../../src/shared/grid/grid';
import {
  DIRECTION_NAMES,
  DIRECTIONS,
  type Direction,
  directionToward,
  distance,
  neighbour,
  opposite,
  rotate,
} from '../../src/shared/grid/hex';
import { type Draft, type Drawn, Owner, type Room } from './draft';
import type { Drawing } from './drawings/drawing';
import { cellsAcross, exitsOf } from './drawn-rooms';
import type { Purpose } from './floor';
import { carveCorridor, carveRoom, siteFor } from './rooms';
import { cellFrom, drawShape, type Shape, spotOnSide } from './shapes';

/** The attempt limit: growth ends once the rooms at both ends of the map have had all their sides tried in vain this often. */
const MAX_SETBACKS = 16;
const END_ROOMS = 6;
const ROOM_TRIES = 3;
/** How often each side of the route's last room is tried before the route ends there. */
const ROUTE_TRIES = 4;
/** The most straight stretches in one corridor. Each counts as a feature. */
const MAX_STRETCHES = 3;
/** The cells of rock before a drawn room's way in that a short corridor and a small room take. */
const CLEARANCE = 5;
const HANDS = [1, -1];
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
  readonly isOnRoute?: boolean;
}

/**
 * Grows a chain of rooms and corridors from the lair, and then a tree from that chain, until the feature limit
 * or the attempt limit. Returns false if the chain ran out of space.
 */
export function growFeatures(draft: Draft): boolean {
  const growth = new Growth(draft);
  const isRouteWhole = growth.growRoute();
  // The route's last room is the entrance, which has no vault.
  const route = draft.rooms.slice(0, -1);
  growth.branch();
  growth.addVault(route);
  chooseEntrance(draft);
  return isRouteWhole;
}

/** The open room that is farthest from the lair, of those from which the way leads through the most shut rooms. */
function chooseEntrance({ lair }: Draft): void {
  const nearestFirst = new Set([lair]);
  let entrance = lair;
  for (const room of nearestFirst) {
    for (const { beyond } of room.doorways) nearestFirst.add(beyond);
    if (!room.drawn && room.zone >= entrance.zone) entrance = room;
  }
  if (entrance !== lair) entrance.purpose = 'entrance';
}

class Growth {
  readonly #draft: Draft;
  #featuresLeft: number;

  constructor(draft: Draft) {
    this.#draft = draft;
    this.#featuresLeft = draft.parameters.features;
  }

  growRoute(): boolean {
    const { rooms, plan } = this.#draft;
    this.#placeLair();
    while (rooms.length < plan.route.length && this.#canGrow()) {
      const purpose = plan.route[rooms.length];
      const drawing = purpose === 'fight' ? plan.fight : undefined;
      if (!this.#growFrom(rooms[rooms.length - 1], { purpose, drawing, isOnRoute: true })) return false;
    }
    return true;
  }

  /** It starts from the route's far end, so that most of a large map lies before the first shut room. */
  branch(): void {
    const { rooms, cells } = this.#draft;
    const along = cells.columns > cells.rows ? columnOf : rowOf;
    let starts = rooms.slice(-1);
    for (let setbacks = 0; setbacks < MAX_SETBACKS && this.#canGrow(); ) {
      const before = rooms.length;
      this.#branchFrom(starts);
      setbacks = rooms.length === before ? setbacks + 1 : 0;
      // On a narrow map the growing ends can fail by chance, with most of the rock still untouched.
      const open = rooms
        .filter(({ drawn }) => !drawn)
        .sort((a, b) => along(cells, a.centre) - along(cells, b.centre));
      starts = [...open.slice(0, END_ROOMS), ...open.slice(-END_ROOMS)];
    }
  }

  /** Like a loop, the vault is not counted against the feature limit. */
  addVault(parents: readonly Room[]): void {
    const drawing = this.#draft.plan.vault;
    if (drawing) parents.some((room) => !room.drawn && this.#growFrom(room, { purpose: 'vault', drawing }));
  }

  #canGrow(): boolean {
    // A corridor is dug only to a room, so features come at least two at a time.
    return this.#featuresLeft >= 2;
  }

  /** Tries once each side of these rooms, and of all that grow from them. Nothing branches from a shut room or the lair. */
  #branchFrom(starts: readonly Room[]): void {
    const { rooms, lair, plan, random } = this.#draft;
    const sidesOf = (room: Room): [Room, Direction][] =>
      room.drawn || room === lair ? [] : DIRECTIONS.map((direction) => [room, direction]);
    const sides = starts.flatMap(sidesOf);
    while (sides.length > 0 && this.#canGrow()) {
      const chosen = random.between(0, sides.length - 1);
      const [parent, direction] = sides[chosen];
      sides[chosen] = sides[sides.length - 1];
      sides.pop();
      const purpose = BRANCHES[rooms.length % BRANCHES.length];
      const drawing = purpose === 'fight' || purpose === 'vault' ? random.pick(plan.deck) : undefined;
      const room = this.#sprout(parent, direction, { purpose, drawing });
      if (room) sides.push(...sidesOf(room));
    }
  }

  /** It stands toward a corner, with its door toward the middle, so that the route has space to lead away. */
  #placeLair(): void {
    const { cells, plan, random } = this.#draft;
    const aside = (side: number): number => (side >> 1) + random.pick([-1, 1]) * (side >> 2);
    const corner = cellAt(cells, aside(cells.columns), aside(cells.rows));
    const middle = cellAt(cells, cells.columns >> 1, cells.rows >> 1);
    const { lair: drawing } = plan;
    const shape = this.#shapeFor({ purpose: 'lair', drawing }, 0);
    const centre = siteFor(this.#draft, shape, corner) ? corner : middle;
    const drawn = drawing && {
      drawing,
      entry: directionToward(cells, corner, middle),
      hand: random.pick(HANDS),
    };
    // Any room that the parameters allow fits in the middle.
    const site = siteFor(this.#draft, shape, centre) as number[];
    this.#addRoom({ id: 1, shape, centre, cells: site, drawn, purpose: 'lair', zone: 0, doorways: [] });
  }

  /** Tries each side of a plain room, and only the way in of a drawn one. */
  #growFrom(parent: Room, wish: Wish): Room | undefined {
    const directions = this.#draft.random.shuffled(DIRECTIONS);
    for (let tries = 0; tries < ROUTE_TRIES * directions.length; tries++) {
      const room = this.#sprout(parent, parent.drawn?.entry ?? directions[tries % directions.length], wish);
      if (room) return room;
    }
    return undefined;
  }

  /** Digs a corridor from one side of a room, and a room at its end. If none fits, the rock is left whole. */
  #sprout(parent: Room, direction: Direction, wish: Wish): Room | undefined {
    const { cells, random } = this.#draft;
    const { q, r } = spotOnSide(parent.shape, direction, parent.drawn !== undefined, random);
    const threshold = cellFrom(cells, parent.centre, q, r);
    // A hall's two ends are kept apart, so that it has to be crossed.
    const [exit] = parent.purpose === 'hall' && wish.isOnRoute ? parent.doorways : [];
    if (exit && distance(cells, exit.threshold, threshold) < parent.shape.length - 2) return undefined;
    return this.#extend(parent, wish, [threshold], [direction]);
  }

  /** Adds a straight stretch to a path, along the last of its headings. Then the corridor bends, or ends in a room. */
  #extend(
    parent: Room,
    wish: Wish,
    start: readonly number[],
    headings: readonly Direction[],
  ): Room | undefined {
    const draft = this.#draft;
    const { random, parameters, plan, rooms } = draft;
    const heading = headings[headings.length - 1];
    // The shortest of three draws, since long corridors are dull. Loops make use of the whole range.
    const draw = (): number => random.between(parameters.minCorridor, parameters.maxCorridor);
    const path = [...start];
    for (let left = Math.min(draw(), draw(), draw()); left > 0; left--) {
      const cell = draft.beside(path[path.length - 1], heading);
      const home = path.length === 1 ? parent.id : Owner.rock;
      if (draft.owners[cell] !== Owner.rock || !draft.touchesOnly(cell, home)) return undefined;
      path.push(cell);
    }
    // Two features are kept for each room that the route still needs after this one.
    const spare = this.#featuresLeft - 1 - 2 * Math.max(0, plan.route.length - rooms.length - 1);
    const bends = headings.length < Math.min(MAX_STRETCHES, spare) && !random.chance(parameters.roomChance);
    const beyondBend =
      bends && this.#extend(parent, wish, path, [...headings, rotate(heading, random.pick([-1, 1]))]);
    return beyondBend || this.#endInRoom(parent, wish, path, headings);
  }

  #endInRoom(
    parent: Room,
    wish: Wish,
    path: readonly number[],
    headings: readonly Direction[],
  ): Room | undefined {
    const draft = this.#draft;
    const heading = headings[headings.length - 1];
    const threshold = draft.beside(path[path.length - 1], heading);
    // The room may touch the path's last cell, and no other.
    const body = path.slice(1, -1);
    for (const cell of body) draft.owners[cell] = Owner.corridor;
    for (let tries = 0; tries < (wish.drawing ? 1 : ROOM_TRIES); tries++) {
      const shape = this.#shapeFor(wish, tries);
      const { q, r } = spotOnSide(shape, opposite(heading), wish.drawing !== undefined, draft.random);
      const centre = cellFrom(draft.cells, threshold, -q, -r);
      const cells = siteFor(draft, shape, centre);
      const drawn = cells && this.#turned(wish, centre, opposite(heading));
      if (!cells || (wish.drawing && !drawn)) continue;
      const purpose = drawn ? wish.purpose : (PLAIN_PURPOSES[wish.purpose] ?? wish.purpose);
      const zone = parent.zone + (parent.drawn ? 1 : 0);
      const room = { id: draft.rooms.length + 1, shape, centre, cells, drawn, purpose, zone, doorways: [] };
      carveCorridor(draft, [parent, room], [...path, threshold]);
      draft.report?.(`A corridor runs ${headings.map((way) => DIRECTION_NAMES[way]).join(', then ')}`, path);
      this.#featuresLeft -= headings.length;
      this.#addRoom(room);
      return room;
    }
    draft.fill(body);
    return undefined;
  }

  /** The route is grown from the lair backward, so a room on it is joined on by a way out, and any other by its way in. */
  #turned({ drawing, isOnRoute }: Wish, centre: number, side: Direction): Drawn | undefined {
    if (!drawing) return undefined;
    const { cells, owners, random } = this.#draft;
    if (!isOnRoute) return { drawing, entry: side, hand: random.pick(HANDS) };
    const ahead = (cellsAcross(drawing) >> 1) + CLEARANCE;
    const turns = exitsOf(drawing)
      .flatMap((exit) => HANDS.map((hand) => ({ drawing, entry: rotate(side, -hand * exit), hand })))
      .filter(({ entry }) => owners[neighbour(cells, centre, entry, ahead)] === Owner.rock);
    return random.pick(turns);
  }

  /** A hall is as large as the limits allow, the entrance and the shrine as small, and the rest lie in the upper half. */
  #shapeFor({ purpose, drawing }: Wish, shrinkage: number): Shape {
    const { random, parameters, region } = this.#draft;
    if (drawing) {
      const across = cellsAcross(drawing);
      return drawShape('hexagon', across, across, random);
    }
    const side = (least: number, greatest: number, space: number): number => {
      if (purpose === 'entrance' || purpose === 'shrine') return least;
      const most = Math.max(least, Math.min(greatest, space) - shrinkage);
      return purpose === 'hall' ? most : random.between(Math.min(most, (least + greatest) >> 1), most);
    };
    const width = side(parameters.minRoomWidth, parameters.maxRoomWidth, parameters.columns - 3);
    const height = side(parameters.minRoomHeight, parameters.maxRoomHeight, parameters.rows - 2);
    return drawShape(random.pick(region.outlines), width, height, random);
  }

  #addRoom(room: Room): void {
    const { id, drawn, cells } = room;
    carveRoom(this.#draft, room);
    this.#featuresLeft--;
    this.#draft.report?.(`Room ${id}: ${drawn?.drawing.title ?? `${cells.length} cells`}`, cells);
  }
}
