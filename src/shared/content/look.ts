/** The colours of bodies. Only heroes are blue, and none is red, which means harm. */
export const DYES = { azure: '#2b9cff', amber: '#e2902a', moss: '#74a626', plum: '#a048bc' };

const SHADES = {
  ink: '#262030',
  bone: '#fff8e8',
  skin: '#ffd6ac',
  steel: '#c4ced8',
  stone: '#84807c',
  wood: '#8a5528',
  gold: '#f8c030',
  glow: '#ffd45c',
};

/** `body` is the look's own colour, and the rest are the same on everyone. */
export type Shade = 'body' | keyof typeof SHADES;

/** One box of a figure, in units of which a cell is 19 across, and a person about 13 tall. */
export interface Cube {
  /** The middle of its underside, as [to the right, up, forward]. */
  readonly at: readonly [number, number, number];
  /** [width, height, depth]. */
  readonly size: readonly [number, number, number];
  readonly shade: Shade;
  /** Degrees by which it tips to the figure's right, about `at`. */
  readonly tip: number;
  /** Feet step, what is held is raised and swung, eyes close, and a shield keeps to the side that is faced. */
  readonly part?: 'foot' | 'held' | 'eye' | 'shield';
}

export interface Look {
  /** Its character in the text view. */
  readonly glyph: string;
  /** As `#rrggbb`. */
  readonly body: string;
  readonly cubes: readonly Cube[];
}

export function colourOf(look: Look, shade: Shade): string {
  return shade === 'body' ? look.body : SHADES[shade];
}

export function cube(shade: Shade, at: Cube['at'], size: Cube['size'], tip = 0): Cube {
  return { at, size, shade, tip };
}

/** A cube and its mirror image on the figure's left. A pair that stands on the ground are feet. */
export function pair(shade: Shade, [right, up, forward]: Cube['at'], size: Cube['size'], tip = 0): Cube[] {
  const part = up === 0 ? 'foot' : undefined;
  return [1, -1].map((side) => ({ ...cube(shade, [side * right, up, forward], size, side * tip), part }));
}

/** Arms and what they hold. Each cube belongs to the arm on its side. */
export function held(...cubes: Cube[]): Cube[] {
  return cubes.map((one) => ({ ...one, part: 'held' }));
}

export function shield(...cubes: Cube[]): Cube[] {
  return cubes.map((one) => ({ ...one, part: 'shield' }));
}

/** A cube with two eyes, which are the same size on everyone. */
export function head(shade: Shade, at: Cube['at'], size: Cube['size']): Cube[] {
  const [[right, up, forward], [width, height, depth]] = [at, size];
  const eye = (side: number): Cube => {
    const place = [right + side * 0.23 * width, up + height / 2 - 1, forward + depth / 2] as const;
    return { ...cube(shade === 'ink' ? 'glow' : 'ink', place, [1.25, 1.9, 0.3]), part: 'eye' };
  };
  return [cube(shade, at, size), eye(1), eye(-1)];
}

export const FEET = pair('ink', [1.6, 0, 0.4], [2.2, 1.6, 3]);
/** All of a person below the head, which goes at a height of 6.2. */
export const PERSON = [...FEET, cube('body', [0, 1.6, 0], [5, 4.6, 3.8])];

/** The workshop's plain unit, and the stand-in for a kind that a recording names but the tables no longer do. */
export const PLAIN_LOOK: Look = {
  glyph: 'u',
  body: DYES.azure,
  cubes: [
    cube('body', [0, 0, 0], [7.4, 2, 5.6]),
    cube('body', [0, 2, 0], [3, 4.4, 3]),
    ...head('body', [0, 6.2, 0], [6.4, 5.4, 5]),
  ],
};
