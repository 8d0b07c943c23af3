import type { MonsterName } from './monsters';
import type { TerrainName } from './terrain';

export const REGION_NAMES = ['crypt', 'caves', 'foundry'] as const;
export type RegionName = (typeof REGION_NAMES)[number];

export const FLOORS_PER_REGION = 3;
export const LAST_DEPTH = REGION_NAMES.length * FLOORS_PER_REGION;

export type Outline = 'hall' | 'hexagon' | 'cave';
export type Relief = 'dais' | 'pit' | 'knolls';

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
  /** These patrol a hall. */
  readonly guards: readonly MonsterName[];
  /** The percentage of open rooms, or for roads of corridors, that get each thing. */
  readonly chances: {
    readonly pool: number;
    readonly pillars: number;
    readonly parapet: number;
    readonly road: number;
    readonly clutter: number;
    readonly growth: number;
  };
}

export const REGIONS: Readonly<Record<RegionName, Region>> = {
  crypt: {
    title: 'The Crypt',
    hazard: 'chasm',
    outlines: ['hall', 'hall', 'hexagon'],
    reliefs: ['dais', 'dais', 'knolls', 'pit'],
    layout: { maxRoomWidth: 11, maxRoomHeight: 9, maxCorridor: 4, loopChance: 15 },
    guards: ['guard', 'hound', 'sentry'],
    chances: { pool: 25, pillars: 55, parapet: 8, road: 0, clutter: 35, growth: 0 },
  },
  caves: {
    title: 'The Drowned Caves',
    hazard: 'water',
    outlines: ['cave'],
    reliefs: ['knolls', 'knolls', 'pit'],
    layout: { maxRoomWidth: 12, maxRoomHeight: 10, maxCorridor: 4, loopChance: 25 },
    guards: ['shieldbearer', 'goat', 'angler'],
    chances: { pool: 70, pillars: 25, parapet: 0, road: 0, clutter: 25, growth: 100 },
  },
  foundry: {
    title: 'The Foundry',
    hazard: 'lava',
    outlines: ['hexagon', 'hexagon', 'hall'],
    reliefs: ['dais', 'dais', 'knolls', 'pit'],
    layout: { maxRoomWidth: 11, maxRoomHeight: 9, maxCorridor: 4, loopChance: 20 },
    guards: ['lancer', 'cinder', 'grenadier'],
    chances: { pool: 60, pillars: 25, parapet: 40, road: 70, clutter: 35, growth: 0 },
  },
};

export function regionAt(depth: number): RegionName {
  return REGION_NAMES[Math.floor((depth - 1) / FLOORS_PER_REGION)];
}
