/** `body` is the look's own colour and `trim` its second; the rest are the same on everyone. */
export type Shade = 'body' | 'trim' | 'dark' | 'metal' | 'wood' | 'glow';

/**
 * One box of a figure, in world units (a cell's flat cap is 13 across, and a person about 12 tall).
 * `at` is the middle of its underside, as [to the right, up, forward]; `size` is [width, height, depth].
 */
export interface Cube {
  readonly at: readonly [number, number, number];
  readonly size: readonly [number, number, number];
  readonly shade: Shade;
  /** It swings about a joint at this height. */
  readonly joint?: { readonly limb: 'leg' | 'arm'; readonly up: number };
}

export interface Look {
  /** Its character in the text view. */
  readonly glyph: string;
  /** Colours as `#rrggbb`. */
  readonly body: string;
  readonly trim: string;
  readonly cubes: readonly Cube[];
}

const COMMON_SHADES = { dark: '#3a3846', metal: '#c3ccd8', wood: '#8c6238', glow: '#ffdf80' };

export function colourOf(look: Look, shade: Shade): string {
  return shade === 'body' || shade === 'trim' ? look[shade] : COMMON_SHADES[shade];
}

export function cube(shade: Shade, at: Cube['at'], size: Cube['size']): Cube {
  return { at, size, shade };
}

/** A cube and its mirror image on the figure's left. A pair that stands on the ground are legs, and walk. */
export function pair(shade: Shade, [right, up, forward]: Cube['at'], size: Cube['size']): Cube[] {
  const joint = up === 0 ? ({ limb: 'leg', up: size[1] } as const) : undefined;
  return [right, -right].map((side) => ({ at: [side, up, forward], size, shade, joint }));
}

/** Arms and what they hold, which swing from shoulders at this height. Each cube belongs to the arm on its side. */
export function arms(shoulder: number, ...cubes: Cube[]): Cube[] {
  return cubes.map((part) => ({ ...part, joint: { limb: 'arm', up: shoulder } }));
}

/** The workshop's plain unit, and the stand-in for a kind that a recording names but the tables no longer do. */
export const PLAIN_LOOK: Look = {
  glyph: 'u',
  body: '#4f9dff',
  trim: '#ffffff',
  cubes: [cube('body', [0, 0, 0], [7, 7, 7]), cube('trim', [0, 4, 3.5], [5, 1.8, 1.4])],
};
