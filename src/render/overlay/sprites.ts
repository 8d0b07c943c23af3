// The sheet of glyphs and icons. A sprite is its place on the sheet.

export const SHEET_COLUMNS = 16;
export const SHEET_ROWS = 9;
/** Printable ASCII. */
export const GLYPHS = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
/** A glyph's advance, as a share of its tile. */
export const GLYPH_ADVANCE = 0.48;

/** Outlines on a square of 24 units, as SVG paths. Each sign has the one of its name. */
export const ICONS = {
  asleep: 'M3 10h10v2.6L7.5 18.4H13V21H3v-2.6l5.5-5.8H3zM14 3h7v2l-3.7 4H21v2h-7V9l3.7-4H14z',
  patrol: 'M2 12Q12 1 22 12Q12 23 2 12zM8.5 12a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0z',
  alert: 'M9 2.5h6L13.8 15h-3.6zM9.6 17.2h4.8v4.4H9.6z',
  stunned: 'M12 2l2.9 6.7 7.1.6-5.4 4.8 1.7 7.1L12 17.4l-6.3 3.8 1.7-7.1L2 9.3l7.1-.6z',
  search: 'M5.5 8.5a6.5 6 0 1 1 9.5 5q-1 .6-1 2h-4q0-3.5 2.5-4.8A2.6 2.4 0 1 0 9.5 8.5zM9.8 17.6h4.4v4H9.8z',
  flee: 'M4 2.5h2.5v19H4zM7.5 3.5H21L17.5 8 21 12.5H7.5z',
  furious: 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 1.5-4.5 3-6 .3 2 1 3 2 3.5C11 9 10 6 12 2z',
  lured: 'M11 2.5l9 3v4.5l-6-2v9a4.5 4.5 0 1 1-3-4.2z',
  snared: 'M7 3h3v4h4V3h3v4h4v3h-4v4h4v3h-4v4h-3v-4h-4v4H7v-4H3v-3h4v-4H3V7h4zM10 10v4h4v-4z',
  order: 'M5 3h14v3l-5 6 5 6v3H5v-3l5-6-5-6z',
  above: 'M12 4l9 15H3z',
  below: 'M12 20L3 5h18z',
  damage: 'M12 2l9 10-9 10-9-10z',
  heart: 'M12 21.5L3.8 12.5A5.2 5.2 0 0 1 12 6.3a5.2 5.2 0 0 1 8.2 6.2z',
  pay: 'M12 2l6 8-6 12-6-12z',
  cornered: 'M3 10V7h4V3h3v7zM14 3h3v4h4v3h-7zM21 14v3h-4v4h-3v-7zM10 21H7v-4H3v-3h7z',
  pip: 'M7 5h10q2 0 2 2v10q0 2-2 2H7q-2 0-2-2V7q0-2 2-2z',
  /** Its middle column is stretched into lines. */
  disc: 'M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0z',
  arrow: 'M12 2l6 9h-4.3v11h-3.4V11H6z',
  pointer: 'M12 3l9.5 16-9.5-3.5L2.5 19z',
  death:
    'M12 2.5c5.5 0 9 3.5 9 8 0 3-1.5 4.8-4 5.8v5h-2.5v-3h-1.3v3h-2.4v-3H9.5v3H7v-5c-2.5-1-4-2.8-4-5.8 0-4.5 3.5-8 9-8zM5.6 11a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0zM13.2 11a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0z',
} as const;
export type IconName = keyof typeof ICONS;

/** Soft shapes with no dark edge, as their opacity from the middle outward. */
export const GLOWS = {
  blob: [1, 1, 0.85, 0.4, 0],
  ripple: [0, 0, 0, 0, 0.1, 0.3, 1, 0],
  halo: [1, 0.45, 0.2, 0],
} as const;

export type SpriteName = IconName | keyof typeof GLOWS;

/** The place of each glyph, icon and glow, by its name. */
export const SPRITES: Readonly<Record<string, number>> = Object.fromEntries(
  [...GLYPHS, ...Object.keys(ICONS), ...Object.keys(GLOWS)].map((name, place) => [name, place]),
);
