// The sheet of glyphs and icons. A sprite is its place on the sheet.

export const SHEET_COLUMNS = 16;
export const SHEET_ROWS = 9;
export const FIRST_GLYPH = 32;
export const GLYPH_COUNT = 95;
/** A glyph's advance, as a share of its tile. */
export const GLYPH_ADVANCE = 0.48;

/** Outlines on a square of 24 units, as SVG paths. Each state has a shape of its own. */
export const ICONS = {
  asleep: 'M3 10h10v2.6L7.5 18.4H13V21H3v-2.6l5.5-5.8H3zM14 3h7v2l-3.7 4H21v2h-7V9l3.7-4H14z',
  patrol: 'M2 12Q12 1 22 12Q12 23 2 12zM8.5 12a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0z',
  alert: 'M9 2.5h6L13.8 15h-3.6zM9.6 17.2h4.8v4.4H9.6z',
  hunt: 'M3 4l9 6 9-6v5l-9 6-9-6zM5 13.5l7 4.6 7-4.6v4L12 22l-7-4.5z',
  windUp:
    'M21.5 2.5l-.8 5-8.5 8.3 2.3 2.4-1.8 1.8-3.1-3-4.4 4.4-2.6-2.6L7 14.4l-3-3.1 1.8-1.8 2.4 2.3 8.3-8.5z',
  stunned: 'M12 2l2.9 6.7 7.1.6-5.4 4.8 1.7 7.1L12 17.4l-6.3 3.8 1.7-7.1L2 9.3l7.1-.6z',
  search: 'M5.5 8.5a6.5 6 0 1 1 9.5 5q-1 .6-1 2h-4q0-3.5 2.5-4.8A2.6 2.4 0 1 0 9.5 8.5zM9.8 17.6h4.4v4H9.8z',
  flee: 'M4 2.5h2.5v19H4zM7.5 3.5H21L17.5 8 21 12.5H7.5z',
  dying: 'M4 7l3-3 5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5z',
  pip: 'M4 4h16v16H4z',
  /** Its middle column is stretched into lines. */
  disc: 'M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0z',
  ring: 'M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0zM3.1 12a8.9 8.9 0 1 0 17.8 0a8.9 8.9 0 1 0-17.8 0z',
  arrow: 'M12 2l6 9h-4.3v11h-3.4V11H6z',
  pointer: 'M12 4l10 14-10-3.5L2 18z',
  up: 'M12 3.5L21 19H3z',
  down: 'M12 20.5L3 5h18z',
  onward: 'M6 4h6l7 8-7 8H6l7-8z',
  steps: 'M3 19v-5h6V9.5h6V5h6v14z',
  shard: 'M12 2l6 8-6 12-6-12z',
  skull:
    'M12 2.5c5.5 0 9 3.5 9 8 0 3-1.5 4.8-4 5.8v5h-2.5v-3h-1.3v3h-2.4v-3H9.5v3H7v-5c-2.5-1-4-2.8-4-5.8 0-4.5 3.5-8 9-8zM5.6 11a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0zM13.2 11a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0z',
  tile: 'M5 2h14q3 0 3 3v14q0 3-3 3H5q-3 0-3-3V5q0-3 3-3z',
  coin: 'M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0z',
  diamond: 'M12 1.5L22.5 12 12 22.5 1.5 12z',
} as const;
export type IconName = keyof typeof ICONS;

/** The width of an icon's dark edge. Those that are drawn large have a thinner one. */
export function edgeWidthOf(name: IconName): number {
  if (name === 'ring') return 0.9;
  return name === 'tile' || name === 'coin' || name === 'diamond' ? 2 : 3.4;
}

/** Soft shapes with no dark edge, as their opacity from the middle outward. */
export const GLOWS = {
  blob: [1, 1, 0.85, 0.4, 0],
  ripple: [0, 0, 0, 0, 0.1, 0.3, 1, 0],
  halo: [1, 0.45, 0.2, 0],
} as const;

export type SpriteName = IconName | keyof typeof GLOWS;

export const SPRITES = Object.fromEntries(
  [...Object.keys(ICONS), ...Object.keys(GLOWS)].map((name, index) => [name, GLYPH_COUNT + index]),
) as Readonly<Record<SpriteName, number>>;

/** Anything outside printable ASCII shows as a question mark. */
export function glyphSprite(code: number): number {
  const printable = code >= FIRST_GLYPH && code < FIRST_GLYPH + GLYPH_COUNT;
  return (printable ? code : '?'.charCodeAt(0)) - FIRST_GLYPH;
}
