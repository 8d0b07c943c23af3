import type { Ink } from './board';

/** How an area is washed and a ring is drawn, so that no two inks differ by hue alone. */
export const Pattern = { plain: 0, dashes: 1, dots: 2, corners: 3, double: 4 } as const;
export type Pattern = (typeof Pattern)[keyof typeof Pattern];

export const [IVORY, GOLD, HARM] = ['#f6ead2', '#f0c060', '#ff4633'];

export interface InkStyle {
  readonly colour: string;
  readonly ring: Pattern;
  readonly wash: Pattern;
  /** The wash's opacity. */
  readonly strength: number;
  /** The opacity of the wash inside its rings, if they have one. */
  readonly fill?: number;
  /** The width of its lines and arrows, as a share of the usual. */
  readonly weight?: number;
}

/** The overlays' colours, for the 3D view and for legends. */
export const INKS: Readonly<Record<Ink, InkStyle>> = {
  start: { colour: '#3d9eff', ring: Pattern.plain, wash: Pattern.plain, strength: 0.35 },
  path: { colour: IVORY, ring: Pattern.plain, wash: Pattern.plain, strength: 0.25 },
  later: { colour: '#b4bccf', ring: Pattern.corners, wash: Pattern.dots, strength: 0.2 },
  goal: { colour: '#ff3b3b', ring: Pattern.double, wash: Pattern.plain, strength: 0.35 },
  reach: { colour: IVORY, ring: Pattern.plain, wash: Pattern.plain, strength: 0.07 },
  mark: { colour: HARM, ring: Pattern.plain, wash: Pattern.plain, strength: 0.24, fill: 0.26 },
  hazard: { colour: HARM, ring: Pattern.dashes, wash: Pattern.plain, strength: 0.24, fill: 0.14 },
  harmless: {
    colour: '#c8c0d8',
    ring: Pattern.corners,
    wash: Pattern.plain,
    strength: 0.1,
    fill: 0.08,
    weight: 0.55,
  },
  watch: { colour: GOLD, ring: Pattern.corners, wash: Pattern.dots, strength: 0.06, weight: 0.6 },
  target: { colour: GOLD, ring: Pattern.double, wash: Pattern.plain, strength: 0.2 },
  outcome: { colour: GOLD, ring: Pattern.corners, wash: Pattern.plain, strength: 0.2 },
  next: { colour: '#dcc0ff', ring: Pattern.corners, wash: Pattern.dots, strength: 0.1, weight: 0.55 },
  cursor: { colour: IVORY, ring: Pattern.corners, wash: Pattern.plain, strength: 0.2 },
  current: { colour: '#4dffb0', ring: Pattern.double, wash: Pattern.plain, strength: 0.5 },
  note: { colour: '#f2f4fa', ring: Pattern.corners, wash: Pattern.plain, strength: 0.15 },
  link: { colour: '#aab4cb', ring: Pattern.plain, wash: Pattern.plain, strength: 0.15, weight: 0.22 },
  jump: { colour: '#ff9d42', ring: Pattern.plain, wash: Pattern.plain, strength: 0.15, weight: 0.5 },
};

/** The search's wash: a light frontier round dark closed cells, which stay apart in greyscale. */
export const SEARCH_COLOURS = { frontier: '#ffd83d', closed: '#5440b4' } as const;
