import type { TerrainName } from './terrain';

export const REGION_NAMES = ['crypt', 'caves', 'foundry'] as const;
export type RegionName = (typeof REGION_NAMES)[number];

export const FLOORS_PER_REGION = 3;
export const LAST_DEPTH = REGION_NAMES.length * FLOORS_PER_REGION;

export type Outline = 'hall' | 'hexagon' | 'cave';
export type Relief = 'ledge' | 'dais' | 'pit' | 'terraces' | 'trench' | 'knolls' | 'shelf';

/** Where a list offers choices, an entry given twice is twice as likely. */
export interface Region {
  readonly title: string;
  /** The lethal terrain that foes are shoved into here. */
  readonly hazard: TerrainName;
  readonly outlines: readonly Outline[];
  readonly reliefs: readonly Relief[];
  /** Defaults for the generator's parameters of the same names. */
  readonly layout: {
    readonly maxRoomWidth: number;
    readonly maxRoomHeight: number;
    readonly maxCorridor: number;
    readonly loopChance: number;
  };
  /** How far a body of the hazard spreads through the rock, in cells. */
  readonly brinkSize: number;
  /** The percentage of rooms, or for doors and roads of corridors, that get each thing. */
  readonly chances: {
    readonly brink: number;
    readonly pool: number;
    readonly pillars: number;
    readonly parapet: number;
    readonly road: number;
    readonly clutter: number;
    readonly growth: number;
    readonly door: number;
  };
}

export const REGIONS: Readonly<Record<RegionName, Region>> = {
  crypt: {
    title: 'The Crypt',
    hazard: 'chasm',
    outlines: ['hall', 'hall', 'hexagon'],
    reliefs: ['ledge', 'ledge', 'dais', 'pit', 'terraces', 'trench'],
    layout: { maxRoomWidth: 9, maxRoomHeight: 9, maxCorridor: 3, loopChance: 15 },
    brinkSize: 10,
    chances: { brink: 45, pool: 25, pillars: 55, parapet: 8, road: 0, clutter: 35, growth: 0, door: 75 },
  },
  caves: {
    title: 'The Drowned Caves',
    hazard: 'water',
    outlines: ['cave'],
    reliefs: ['knolls', 'knolls', 'shelf', 'shelf', 'pit'],
    layout: { maxRoomWidth: 10, maxRoomHeight: 9, maxCorridor: 3, loopChance: 25 },
    brinkSize: 16,
    chances: { brink: 75, pool: 45, pillars: 25, parapet: 0, road: 0, clutter: 25, growth: 80, door: 0 },
  },
  foundry: {
    title: 'The Foundry',
    hazard: 'lava',
    outlines: ['hexagon', 'hexagon', 'hall'],
    reliefs: ['ledge', 'dais', 'trench', 'trench', 'terraces'],
    layout: { maxRoomWidth: 9, maxRoomHeight: 9, maxCorridor: 3, loopChance: 20 },
    brinkSize: 12,
    chances: { brink: 55, pool: 45, pillars: 25, parapet: 55, road: 70, clutter: 35, growth: 0, door: 40 },
  },
};

export function regionAt(depth: number): RegionName {
  return REGION_NAMES[Math.floor((depth - 1) / FLOORS_PER_REGION)];
}
