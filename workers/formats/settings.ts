import * as v from 'valibot';
import { MAX_DIFFICULTY } from '../../src/shared/content/modifiers';
import { DEFAULT_SETTINGS, type Settings } from '../../src/shared/protocol/settings';
import { type Document, type Format, stamped, upgraded } from './file';

export const SETTINGS_FORMAT: Format = { name: 'hexdelve-settings', migrations: [] };

const between = (least: number, greatest: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(greatest));

const SCHEMAS: { readonly [Name in keyof Settings]: v.GenericSchema<Settings[Name]> } = {
  quality: v.picklist(['auto', 'low', 'medium', 'high']),
  pace: between(0.25, 20),
  motion: v.picklist(['system', 'full', 'reduced']),
  topDown: v.boolean(),
  minimap: v.boolean(),
  forecast: v.boolean(),
  scale: between(0.5, 3),
  volume: between(0, 1),
  ambience: between(0, 1),
  hero: v.nullable(v.string()),
  difficulty: v.pipe(between(0, MAX_DIFFICULTY), v.integer()),
  keys: v.record(v.string(), v.array(v.string())),
  hintsSeen: v.array(v.string()),
  solved: v.array(v.string()),
};

export function settingsDocument(settings: Settings): Document {
  return stamped(SETTINGS_FORMAT, settings);
}

/** A setting that is missing or makes no sense takes its default, so that one bad value does not cost the rest. */
export function readSettings(document: Document): Settings {
  const fields = upgraded(SETTINGS_FORMAT, document);
  const valid = Object.entries(SCHEMAS).filter(([name, schema]) => v.is(schema, fields[name]));
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(valid.map(([name]) => [name, fields[name]])) };
}
