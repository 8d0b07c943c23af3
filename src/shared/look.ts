/** `body` is the look's own colour and `trim` its second; the rest are the same on everyone. */
export type Shade = 'body' | 'trim' | 'dark' | 'metal' | 'glow';

/**
 * One box of a figure, in world units (a cell's flat cap is 13 across, and a person about 12 tall).
 * `at` is the middle of its underside, as [to the right, up, forward]; `size` is [width, height, depth].
 */
export interface Cube {
  readonly at: readonly [number, number, number];
  readonly size: readonly [number, number, number];
  readonly shade: Shade;
}

export interface Look {
  /** Its character in the text view. */
  readonly glyph: string;
  /** Colours as `#rrggbb`. */
  readonly body: string;
  readonly trim: string;
  readonly cubes: readonly Cube[];
}

/** The workshop's plain unit, and the stand-in for a kind that a recording names but the tables no longer do. */
export const PLAIN_LOOK: Look = {
  glyph: 'u',
  body: '#4f9dff',
  trim: '#ffffff',
  cubes: [
    { at: [0, 0, 0], size: [7, 8, 7], shade: 'body' },
    { at: [0, 4.5, 3.5], size: [5, 1.8, 1.4], shade: 'trim' },
  ],
};
