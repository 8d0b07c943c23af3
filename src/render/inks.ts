/** How an area is washed and a ring is drawn, so that no two inks differ by hue alone. */
export const Pattern = { plain: 0, dashes: 1, dots: 2, corners: 3, double: 4 } as const;
export type Pattern = (typeof Pattern)[keyof typeof Pattern];

export const [IVORY, GOLD, HARM] = ['#f6ead2', '#f0c060', '#ff4633'];

interface InkStyle {
  readonly colour: string;
  readonly ring: Pattern;
  readonly wash: Pattern;
  /** The wash's opacity. */
  readonly strength: number;
  /** The opacity of the wash inside its rings. */
  readonly fill: number;
  /** The width of its lines and arrows, as a share of the usual. */
  readonly weight: number;
}

const PLAIN = { ring: Pattern.plain, wash: Pattern.plain, fill: 0, weight: 1 };
const DOTTED = { ...PLAIN, ring: Pattern.corners, wash: Pattern.dots };

/** What an overlay can mean, and how each meaning is drawn. */
export const INKS = {
  start: { ...PLAIN, colour: '#3d9eff', strength: 0.35 },
  path: { ...PLAIN, colour: IVORY, strength: 0.25 },
  /** The part of a path that lies beyond where the move would stop. */
  later: { ...DOTTED, colour: '#b4bccf', strength: 0.2 },
  goal: { ...PLAIN, colour: '#ff3b3b', strength: 0.35, ring: Pattern.double },
  reach: { ...PLAIN, colour: IVORY, strength: 0.07 },
  /** What a foe will hit, what the ground will, and either of them if it would not hurt the hero. */
  mark: { ...PLAIN, colour: HARM, strength: 0.24, fill: 0.26 },
  hazard: { ...PLAIN, colour: HARM, strength: 0.24, ring: Pattern.dashes, fill: 0.14 },
  harmless: { ...PLAIN, colour: '#c8c0d8', strength: 0.1, ring: Pattern.corners, fill: 0.08, weight: 0.55 },
  /** A monster's hearing, cone or reach, and its route. */
  watch: { ...DOTTED, colour: GOLD, strength: 0.06, weight: 0.6 },
  /** Where the chosen action or item can be aimed. Such a cell is picked anywhere in its hex, whatever is in front. */
  target: { ...PLAIN, colour: GOLD, strength: 0.2, ring: Pattern.double },
  /** What the previewed command would do, and what the foes would do after it. */
  outcome: { ...PLAIN, colour: GOLD, strength: 0.2, ring: Pattern.corners },
  next: { ...DOTTED, colour: '#dcc0ff', strength: 0.1, weight: 0.55 },
  cursor: { ...PLAIN, colour: IVORY, strength: 0.2, ring: Pattern.corners },
  current: { ...PLAIN, colour: '#4dffb0', strength: 0.5, ring: Pattern.double },
  /** Plain information: coordinates, costs, arrows to parents. */
  note: { ...PLAIN, colour: '#f2f4fa', strength: 0.15, ring: Pattern.corners },
  /** A link of a search's prepared graph, and a line that the search itself has followed. */
  link: { ...PLAIN, colour: '#aab4cb', strength: 0.15, weight: 0.22 },
  jump: { ...PLAIN, colour: '#ff9d42', strength: 0.15, weight: 0.5 },
} satisfies Record<string, InkStyle>;
export type Ink = keyof typeof INKS;

/** The search's wash: a light frontier round dark closed cells, which stay apart in greyscale. */
export const SEARCH_COLOURS = { frontier: '#ffd83d', closed: '#5440b4' } as const;
