export const REGION_NAMES = ['crypt', 'caves', 'foundry'] as const;
export type RegionName = (typeof REGION_NAMES)[number];

export const FLOORS_PER_REGION = 3;
export const LAST_DEPTH = REGION_NAMES.length * FLOORS_PER_REGION;

export interface Region {
  readonly title: string;
}

export const REGIONS: Readonly<Record<RegionName, Region>> = {
  crypt: { title: 'The Crypt' },
  caves: { title: 'The Drowned Caves' },
  foundry: { title: 'The Foundry' },
};

export function regionAt(depth: number): RegionName {
  return REGION_NAMES[Math.floor((depth - 1) / FLOORS_PER_REGION)];
}
