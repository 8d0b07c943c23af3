import type { Level, Place } from '../../src/shared/grid/level';

/**
 * The lair holds the stairs down. It, a fight and a vault are shut rooms, and a hall is open and has guards.
 * Only a map that is larger than a floor of play has passages.
 */
export type Purpose = 'entrance' | 'fight' | 'hall' | 'shrine' | 'lair' | 'vault' | 'passage';

export interface FloorRoom {
  readonly purpose: Purpose;
  /** Its outline, such as "hall", or the title of its drawing. */
  readonly name: string;
  /** Pillars and pools included. */
  readonly cells: readonly number[];
}

export interface FloorCorridor {
  readonly cells: readonly number[];
  /** The rooms that it joins, as places in the floor's list. */
  readonly rooms: readonly [number, number];
}

export interface Floor extends Level {
  readonly places: readonly Place[];
  readonly stairsUp: number;
  readonly stairsDown: number;
  readonly rooms: readonly FloorRoom[];
  readonly corridors: readonly FloorCorridor[];
}

/** The floor so far. It goes on changing, so an observer copies what it wants to keep. */
export interface GenerationStep extends Level {
  readonly caption: string;
  /** After a feature, the only cells that changed. After a pass, null: any may have. */
  readonly changed: readonly number[] | null;
}

export type Observer = (step: GenerationStep) => void;
