import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/shared/protocol/settings';
import { accepted, newProfile } from './browser-profile';

test('settings persist, and two tabs do not undo each other’s', async () => {
  const newTab = newProfile();
  const [first, second] = [newTab().settings, newTab().settings];
  expect(accepted(await second.read())).toEqual(DEFAULT_SETTINGS);
  await Promise.all([first.change({ pace: 6 }), second.change({ volume: 0 })]);
  expect(accepted(await newTab().settings.read())).toEqual({ ...DEFAULT_SETTINGS, pace: 6, volume: 0 });
});

test('one bad setting takes its default, and settings from a newer version are left as they are', async () => {
  const { settings, database, dump } = newProfile()();
  const store = (fields) =>
    database.use((tables) => tables.put('documents', { format: 'hexdelve-settings', ...fields }, 'settings'));
  await store({ version: 1, scale: 900, minimap: true });
  expect(accepted(await settings.read())).toEqual({ ...DEFAULT_SETTINGS, minimap: true });

  await store({ version: 2 });
  const before = await dump();
  expect(await settings.change({ pace: 6 })).toMatchObject({
    reason: expect.stringMatching(/newer version/),
  });
  expect(await dump()).toEqual(before);
});
