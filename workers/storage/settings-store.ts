import { DEFAULT_SETTINGS, type Settings, type SettingsService } from '../../src/shared/protocol/settings';
import { attemptAsync, type Result } from '../../src/shared/refusal';
import type { Document } from '../formats/file';
import { once } from '../on-demand';
import type { Database } from './database';

/** A first visit has no settings, so its first frame need not wait for the code that checks them. */
const loadFormat = once(() => import('../formats/settings'));

export class SettingsStore implements SettingsService {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  read(): Promise<Result<Settings>> {
    return attemptAsync(async () => {
      const stored = await this.#database.use((tables) => tables.get('documents', 'settings'));
      return isDocument(stored) ? (await loadFormat()).readSettings(stored) : DEFAULT_SETTINGS;
    });
  }

  change(changes: Partial<Settings>): Promise<Result<void>> {
    return attemptAsync(async () => {
      const { readSettings, settingsDocument } = await loadFormat();
      await this.#database.change('documents', async (store) => {
        const stored = await store.get('settings');
        const settings = isDocument(stored) ? readSettings(stored) : DEFAULT_SETTINGS;
        await store.put(settingsDocument({ ...settings, ...changes }), 'settings');
      });
    });
  }
}

function isDocument(stored: unknown): stored is Document {
  return typeof (stored as Document | undefined)?.version === 'number';
}
