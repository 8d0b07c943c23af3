import * as v from 'valibot';
import { DEFAULT_SETTINGS, type Settings } from '../../src/shared/protocol/settings';
import { SETTINGS } from '../../src/shared/protocol/settings-schema';
import { type Document, type Format, stamped, upgraded } from './file';

export const SETTINGS_FORMAT: Format = { name: 'hexdelve-settings', migrations: [] };

export function settingsDocument(settings: Settings): Document {
  return stamped(SETTINGS_FORMAT, settings);
}

/** A setting that is missing or makes no sense takes its default, so that one bad value does not cost the rest. */
export function readSettings(document: Document): Settings {
  const fields = upgraded(SETTINGS_FORMAT, document);
  const valid = Object.entries(SETTINGS.entries).filter(([name, schema]) => v.is(schema, fields[name]));
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(valid.map(([name]) => [name, fields[name]])) };
}
