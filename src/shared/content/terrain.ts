export const Terrain = {
  rock: 0,
  wall: 1,
  pillar: 2,
  water: 3,
  chasm: 4,
  lava: 5,
  floor: 6,
  door: 7,
  growth: 8,
  stairsUp: 9,
  stairsDown: 10,
  shrine: 11,
  cache: 12,
} as const;
export type Terrain = (typeof Terrain)[keyof typeof Terrain];

/** As much as the stairs give, so that it pays to explore. */
export const SHRINE_HEALING = 1;

export interface TerrainKind {
  readonly glyph: string;
  readonly name: string;
  /** A line for Examine. */
  readonly text?: string;
  readonly walkable: boolean;
  /** Hides monsters behind it, though the cell itself can be seen. */
  readonly opaque: boolean;
  /** Hides the ground behind it too. */
  readonly encloses?: true;
  /** Kills a monster that is pushed into it. */
  readonly lethal: boolean;
}

export const TERRAIN_KINDS: Readonly<Record<Terrain, TerrainKind>> = {
  [Terrain.rock]: { glyph: ' ', name: 'rock', walkable: false, opaque: true, lethal: false, encloses: true },
  [Terrain.wall]: { glyph: '#', name: 'wall', walkable: false, opaque: true, lethal: false, encloses: true },
  [Terrain.pillar]: { glyph: 'O', name: 'pillar', walkable: false, opaque: true, lethal: false },
  [Terrain.water]: { glyph: '~', name: 'deep water', walkable: false, opaque: false, lethal: true },
  [Terrain.chasm]: { glyph: ':', name: 'chasm', walkable: false, opaque: false, lethal: true },
  [Terrain.lava]: { glyph: '=', name: 'lava', walkable: false, opaque: false, lethal: true },
  [Terrain.floor]: { glyph: '.', name: 'floor', walkable: true, opaque: false, lethal: false },
  [Terrain.door]: { glyph: '+', name: 'door', walkable: true, opaque: true, lethal: false, encloses: true },
  [Terrain.growth]: { glyph: '*', name: 'tall growth', walkable: true, opaque: true, lethal: false },
  [Terrain.stairsUp]: {
    glyph: '<',
    name: 'stairs up',
    text: 'The way you came. Hunters come down it once the countdown ends.',
    walkable: true,
    opaque: false,
    lethal: false,
  },
  [Terrain.stairsDown]: {
    glyph: '>',
    name: 'stairs down',
    text: 'The way on. It opens when its keeper dies.',
    walkable: true,
    opaque: false,
    lethal: false,
  },
  [Terrain.shrine]: {
    glyph: '_',
    name: 'shrine',
    text: `Step on it to choose one of three relics, and regain ${SHRINE_HEALING} health.`,
    walkable: true,
    opaque: false,
    lethal: false,
  },
  [Terrain.cache]: {
    glyph: '!',
    name: 'cache',
    text: 'Step on it to take a consumable.',
    walkable: true,
    opaque: false,
    lethal: false,
  },
};

/** One bit a terrain, set where it has this quality: for loops that ask it of every cell. */
export function terrainBits(quality: 'walkable' | 'opaque' | 'encloses'): number {
  return Object.values(Terrain).reduce<number>(
    (bits, terrain) => bits | (Number(TERRAIN_KINDS[terrain][quality] === true) << terrain),
    0,
  );
}

export function terrainOfGlyph(glyph: string): Terrain | undefined {
  return Object.values(Terrain).find((terrain) => TERRAIN_KINDS[terrain].glyph === glyph);
}
