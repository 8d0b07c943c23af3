import type { Box, Point } from './board';

/** What framing needs of a view. For the 3D view it is the camera's goal, and not where the camera now is. */
export interface Lens {
  size(): Point;
  /** Its scale, as a multiple of the usual one for play. */
  closeness(): number;
  locate(cell: number): Point;
  /** Where a cell shows, with room for a figure and its badges. */
  extentOf(cell: number): Box;
  /** Moves the picture so that what shows at `from` shows at `to`. */
  slide(from: Point, to: Point): void;
  magnify(factor: number): void;
}

/** The share of the screen that counts as clear where no mode has said. */
const USUALLY_CLEAR = 0.75;
/** The share of the clear area in which a followed figure may roam. */
const ROAMING = 0.08;
/** The limits of a fight's closeness. */
const [CLOSEST, FARTHEST] = [1.45, 0.15];
const CLOSEST_ROOM = 2.2;
/** A fight is given a little room to spread, so that the view need not draw back every turn. */
const FILLED = 0.94;
/** Perspective makes each move a little wrong, so it is repeated. */
const ROUNDS = 4;

/** Keeps the hero, and any fight, in the part of the screen that no panel covers. Both views use it. */
export class Framer {
  /** False once the player has zoomed. */
  choosesScale = false;
  /** The fight, or its room, has changed since it was last framed. */
  isDue = false;
  /** The hero's cell and all else that must show, or nothing if there is no fight. */
  fight: readonly number[] = [];
  readonly #lens: Lens;
  #clearArea: Box | null = null;
  #isUrgent = false;
  /** Once a fight has been framed, the view moves only to keep it in sight. */
  #isFramed = false;
  /** The room that the view holds still on, if any, and whether it has been framed. */
  #held: readonly number[] = [];
  #isHeld = false;

  constructor(lens: Lens) {
    this.#lens = lens;
  }

  setClearArea(area: Box | null): void {
    this.#clearArea = area;
    this.lensChanged();
  }

  lensChanged(): void {
    this.isDue = true;
    this.#isHeld = this.#isFramed = false;
  }

  /** A room is a new picture, so it takes the zoom back from the player. */
  holdOn(room: readonly number[]): void {
    this.#held = room;
    this.choosesScale ||= room.length > 0;
    this.lensChanged();
  }

  /** Centres the held room and makes it fill the clear area, once. Says whether it has charge of the view. */
  frameRoom(): boolean {
    if (this.#held.length === 0 || !this.choosesScale) return false;
    const extent = (): Box => this.#held.map((cell) => this.#lens.extentOf(cell)).reduce(union);
    for (let round = 0; round < ROUNDS && !this.#isHeld; round++) {
      this.#lens.magnify(Math.min(this.#fitOf(extent()), CLOSEST_ROOM / this.#lens.closeness()));
      this.#bringInto(extent, innerPart(this.#room, 0));
    }
    this.#isHeld = true;
    return true;
  }

  setFight(cells: readonly number[], isUrgent = false): void {
    this.fight = cells;
    this.#isFramed &&= cells.length > 0;
    this.#isUrgent = isUrgent;
    this.isDue = true;
  }

  playerZoomed(): void {
    this.choosesScale = this.#isUrgent = false;
  }

  centre(cell: number): void {
    this.#bringInto(() => pointBox(this.#lens.locate(cell)), innerPart(this.#room, 0));
  }

  /** Moves only as far as it takes to clear a cell of the panels, and says whether it moved. */
  reveal(cell: number): boolean {
    return this.#bringInto(() => this.#lens.extentOf(cell), this.#room);
  }

  /** Keeps a lone figure near the middle, at the usual scale. */
  follow(locate: () => Point): void {
    if (this.choosesScale) this.#lens.magnify(1 / this.#lens.closeness());
    this.#bringInto(() => pointBox(locate()), innerPart(this.#room, ROAMING));
    this.isDue = true;
  }

  /** Shows all of the fight, as large as it fits. If the player's zoom does not allow that, the hero comes first. */
  frameFight(): void {
    if (!this.isDue) return;
    this.isDue = false;
    const [lens, [hero]] = [this.#lens, this.fight];
    const extent = (): Box => this.fight.map((cell) => lens.extentOf(cell)).reduce(union);
    this.reveal(hero);
    for (let round = 0; round < ROUNDS; round++) {
      this.#bringInto(extent, this.#room);
      const factor = this.#zoomFor(extent());
      if (factor === 1) break;
      lens.magnify(factor);
      this.#bringInto(extent, innerPart(this.#room, 0));
    }
    this.#isFramed = true;
    this.reveal(hero);
  }

  get #room(): Box {
    const { x, y } = this.#lens.size();
    return this.#clearArea ?? innerPart({ left: 0, top: 0, right: x, bottom: y }, USUALLY_CLEAR);
  }

  /** By how much a box could grow and still be in the clear area. */
  #fitOf({ left, top, right, bottom }: Box): number {
    const room = this.#room;
    return Math.min((room.right - room.left) / (right - left), (room.bottom - room.top) / (bottom - top));
  }

  #zoomFor(extent: Box): number {
    const [fit, closeness] = [this.#fitOf(extent), this.#lens.closeness()];
    const factor = Math.min(Math.max(fit * FILLED, FARTHEST / closeness), CLOSEST / closeness);
    if (fit < 1) return this.choosesScale || this.#isUrgent ? factor : 1;
    return this.choosesScale && !this.#isFramed ? Math.max(factor, 1) : 1;
  }

  /** What is too large for the room is centred on it. Says whether anything moved. */
  #bringInto(measure: () => Box, room: Box): boolean {
    for (let round = 0; round < ROUNDS; round++) {
      const box = measure();
      const x = leastShift(room.left - box.left, room.right - box.right);
      const y = leastShift(room.top - box.top, room.bottom - box.bottom);
      if (Math.abs(x) + Math.abs(y) < 1) return round > 0;
      const from = middleOf(box);
      this.#lens.slide(from, { x: from.x + x, y: from.y + y });
    }
    return true;
  }
}

function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** The shift nearest to none that is at least `least` and at most `most`, or else the one between them. */
function leastShift(least: number, most: number): number {
  return least > most ? (least + most) / 2 : Math.min(Math.max(0, least), most);
}

function pointBox({ x, y }: Point): Box {
  return { left: x, top: y, right: x, bottom: y };
}

function innerPart(box: Box, share: number): Box {
  const { x, y } = middleOf(box);
  const [across, down] = [(x - box.left) * share, (y - box.top) * share];
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

function union(one: Box, other: Box): Box {
  return {
    left: Math.min(one.left, other.left),
    top: Math.min(one.top, other.top),
    right: Math.max(one.right, other.right),
    bottom: Math.max(one.bottom, other.bottom),
  };
}
