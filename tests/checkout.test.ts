import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ensureChromium } from './browser/support/chromium';
import { scratchFolder } from './fixtures/scratch-folder';

const { folder, scratchFile } = scratchFolder();
const json = (name) => JSON.parse(readFileSync(name, 'utf8'));

test('every Node that the package allows can run the tools that build it', () => {
  const allowed = json('package.json').engines.node;
  const stricter = Object.entries(json('package-lock.json').packages).filter(
    ([, { engines, optional }]) => engines?.node && !optional && !subset(allowed, engines.node),
  );
  expect(stricter.map(([name]) => name)).toEqual([]);
});

test('where both are installed, as on GitHub’s runners, tests use Chrome and not Chromium', async () => {
  scratchFile('chromium', '');
  const chrome = scratchFile('google-chrome', '');
  vi.stubEnv('PATH', folder).stubEnv('CHROME_PATH', '');
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await ensureChromium()).toBe(chrome);
});
