import type { Level, Place } from '../../src/shared/grid/level';

/**
 * The lair holds the stairs down. It, a fight and a vault are shut rooms, and a hall is open and has guards.
 * A passage is open and has none.
 */
export type Purpose = 'entrance' | 'fight' | 'hall' | 'shrine' | 'lair' | 'vault' | 'passage';

export interface Floor extends Level {
  readonly places: readonly Place[];
  readonly stairsUp: number;
  readonly stairsDown: number;
}

/** The floor so far. It goes on changing, so an observer copies what it wants to keep. */
export interface GenerationStep extends Level {
  readonly caption: string;
  /** After a feature, the only cells that changed. After a pass, null: any may have. */
  readonly changed: readonly number[] | null;
}

export type Observer = (step: GenerationStep) => void;
