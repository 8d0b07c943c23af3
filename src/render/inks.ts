import type { Ink } from './board';

/** How an area is washed and a ring is drawn, so that no two inks differ by hue alone. */
export const Pattern = { plain: 0, stripes: 1, dots: 2, corners: 3, double: 4 } as const;
export type Pattern = (typeof Pattern)[keyof typeof Pattern];

export interface InkStyle {
  readonly colour: string;
  readonly ring: Pattern;
  readonly wash: Pattern;
  /** The wash's opacity. */
  readonly strength: number;
  /** The width of its lines and arrows, as a share of the usual. */
  readonly weight?: number;
}

/** The overlays' colours, for the 3D view and for legends. */
export const INKS: Readonly<Record<Ink, InkStyle>> = {
  start: { colour: '#3d9eff', ring: Pattern.plain, wash: Pattern.plain, strength: 0.35 },
  path: { colour: '#ffffff', ring: Pattern.plain, wash: Pattern.plain, strength: 0.25 },
  later: { colour: '#b4bccf', ring: Pattern.corners, wash: Pattern.dots, strength: 0.2 },
  goal: { colour: '#ff3b3b', ring: Pattern.double, wash: Pattern.plain, strength: 0.35 },
  reach: { colour: '#a8dcff', ring: Pattern.plain, wash: Pattern.plain, strength: 0.09 },
  mark: { colour: '#ff4a38', ring: Pattern.double, wash: Pattern.stripes, strength: 0.24 },
  threat: { colour: '#ffc61a', ring: Pattern.plain, wash: Pattern.plain, strength: 0.3, weight: 0.6 },
  aim: { colour: '#e8d8d8', ring: Pattern.plain, wash: Pattern.plain, strength: 0.3, weight: 0.4 },
  watch: { colour: '#ffc247', ring: Pattern.corners, wash: Pattern.dots, strength: 0.14 },
  target: { colour: '#5cf2d6', ring: Pattern.double, wash: Pattern.plain, strength: 0.28 },
  outcome: { colour: '#5cf2d6', ring: Pattern.corners, wash: Pattern.dots, strength: 0.12, weight: 0.75 },
  next: { colour: '#dcc0ff', ring: Pattern.corners, wash: Pattern.dots, strength: 0.25, weight: 0.55 },
  cursor: { colour: '#fff3b8', ring: Pattern.corners, wash: Pattern.plain, strength: 0.2 },
  current: { colour: '#4dffb0', ring: Pattern.double, wash: Pattern.plain, strength: 0.5 },
  note: { colour: '#f2f4fa', ring: Pattern.corners, wash: Pattern.plain, strength: 0.15 },
  link: { colour: '#aab4cb', ring: Pattern.plain, wash: Pattern.plain, strength: 0.15, weight: 0.22 },
  jump: { colour: '#ff9d42', ring: Pattern.plain, wash: Pattern.plain, strength: 0.15, weight: 0.5 },
};

/** The search's wash: a light frontier round dark closed cells, which stay apart in greyscale. */
export const SEARCH_COLOURS = { frontier: '#ffd83d', closed: '#5440b4' } as const;
