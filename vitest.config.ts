import { defineConfig } from 'vitest/config';

// A software GPU fills every core, so files that open a browser run one at a time.
const withBrowser = {
  globalSetup: 'tests/browser/support/site.ts',
  fileParallelism: false,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
};

// These sit through real time limits and dozens of page loads, so they have a command of their own.
const FAULT_DRILLS = [
  'tests/browser/recovery.test.ts',
  'tests/browser/device-loss.test.ts',
  'tests/browser/dropped-code.test.ts',
  'tests/browser/update.test.ts',
];

// These try many adapters, keyboards or page loads, which would make `npm test` too slow to run often.
const DEVICE_TESTS = [
  'adapters',
  'backends',
  'bench-page',
  'board-device',
  'careless',
  'choices',
  'library',
  'workshop',
  'hosts',
  'pointers',
  'daily',
  'feats',
  'forecast',
  'wares',
  'hud',
  'hud-layout',
  'navigation',
  'returning',
  'input',
  'workshop-links',
  'search-lab',
  'puzzles',
  'par',
  'room-actions',
  'rooms',
  'runs',
  'title',
  'whole-run',
].map((name) => `tests/browser/${name}.test.ts`);

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/{browser,soak,firefox,webkit,install}/**'],
          isolate: false,
          maxWorkers: '100%',
          sequence: { groupOrder: 1 },
          testTimeout: 60_000,
        },
      },
      {
        test: {
          ...withBrowser,
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          exclude: [...FAULT_DRILLS, ...DEVICE_TESTS],
          testTimeout: 120_000,
        },
      },
      { test: { ...withBrowser, name: 'devices', include: DEVICE_TESTS, testTimeout: 120_000 } },
      { test: { ...withBrowser, name: 'faults', include: FAULT_DRILLS, testTimeout: 120_000 } },
      {
        test: {
          ...withBrowser,
          name: 'firefox',
          include: ['tests/firefox/**/*.test.ts'],
          testTimeout: 300_000,
        },
      },
      {
        test: {
          ...withBrowser,
          name: 'webkit',
          include: ['tests/webkit/**/*.test.ts'],
          testTimeout: 120_000,
        },
      },
      {
        test: { ...withBrowser, name: 'soak', include: ['tests/soak/**/*.test.ts'], testTimeout: 3_600_000 },
      },
      {
        test: {
          name: 'install',
          include: ['tests/install/**/*.test.ts'],
          hookTimeout: 120_000,
          testTimeout: 600_000,
        },
      },
    ],
  },
});
