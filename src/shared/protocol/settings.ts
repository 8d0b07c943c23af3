import type { Result } from '../refusal';
import type { Output } from './schemas';
import type { SETTINGS } from './settings-schema';

export type Settings = Output<typeof SETTINGS>;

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
