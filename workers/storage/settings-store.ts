import { DEFAULT_SETTINGS, type Settings, type SettingsService } from '../../src/shared/protocol/settings';
import { attemptAsync, type Result } from '../../src/shared/refusal';
import type { Document } from '../formats/file';
import { readSettings, settingsDocument } from '../formats/settings';
import type { Database } from './database';

export class SettingsStore implements SettingsService {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  read(): Promise<Result<Settings>> {
    return attemptAsync(async () =>
      settingsFrom(await this.#database.use((tables) => tables.get('documents', 'settings'))),
    );
  }

  change(changes: Partial<Settings>): Promise<Result<void>> {
    return attemptAsync(() =>
      this.#database.use(async (tables) => {
        const { store, done } = tables.transaction('documents', 'readwrite');
        const merge = async (): Promise<void> => {
          await store.put(
            settingsDocument({ ...settingsFrom(await store.get('settings')), ...changes }),
            'settings',
          );
        };
        await Promise.all([done, merge()]);
      }),
    );
  }
}

function settingsFrom(stored: unknown): Settings {
  const isMarked = typeof (stored as Document | undefined)?.version === 'number';
  return isMarked ? readSettings(stored as Document) : DEFAULT_SETTINGS;
}
