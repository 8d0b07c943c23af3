import type { Result } from '../refusal';

export interface Settings {
  readonly quality: 'auto' | 'low' | 'medium' | 'high';
  /** A multiple of the calm pace of 4 cells a second. */
  readonly pace: number;
  readonly motion: 'system' | 'full' | 'reduced';
  readonly topDown: boolean;
  readonly minimap: boolean;
  /** The board shows where foes would move and mark after the previewed command. */
  readonly forecast: boolean;
  /** A multiple of the usual size of text and buttons. */
  readonly scale: number;
  /** From 0 to 1. */
  readonly volume: number;
  /** The volume of each region's background sound, as a share of `volume`. */
  readonly ambience: number;
  /** The hero last chosen, by name. */
  readonly hero: string | null;
  /** The difficulty last chosen. */
  readonly difficulty: number;
  /** The keys of each action that the player has rebound, by the action's name. */
  readonly keys: Readonly<Record<string, readonly string[]>>;
  /** The hints already given, by name. */
  readonly hintsSeen: readonly string[];
  /** The lessons and puzzles that have been won, such as "lesson:shove" and "easy:mossy cairn 42". */
  readonly solved: readonly string[];
}

export const DEFAULT_SETTINGS: Settings = {
  quality: 'auto',
  pace: 3,
  motion: 'system',
  topDown: false,
  minimap: false,
  forecast: false,
  scale: 1,
  volume: 0.5,
  ambience: 0.5,
  hero: null,
  difficulty: 0,
  keys: {},
  hintsSeen: [],
  solved: [],
};

/** The settings as the browser keeps them. */
export interface SettingsService {
  read(): Promise<Result<Settings>>;
  /** Stores only these, so that two tabs do not undo each other's. */
  change(changes: Partial<Settings>): Promise<Result<void>>;
}
