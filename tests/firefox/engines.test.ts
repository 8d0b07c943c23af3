import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { digest } from '../../workers/digest';
import { generateFloor } from '../../workers/dungeon/generate';
import { launchChromium } from '../browser/support/chromium';
import { pictureOf } from '../browser/support/picture';
import { Player } from '../browser/support/player';
import { commandsOf, recordedRun } from '../fixtures/recorded-run';
import { launchFirefox } from './firefox';

const SEEDS = ['1', 'mossy cairn 42', 'Größe İ ﬁn 深'];

/** Starts a browser for a suite. The function returned opens the game in it, and collects the page's errors. */
function use(launch) {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  }, 600_000);
  afterAll(() => browser?.close());
  return async (query) => {
    const page = await browser.newPage();
    const errors = [];
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(`${inject('game')}?${query}`);
    await page.waitForFunction(() => performance.getEntriesByName('hexdelve:ready').length > 0);
    return { page, errors };
  };
}

describe.each([
  ['Chromium', () => launchChromium({ webgpu: false })],
  ['Firefox', launchFirefox],
])('%s', (_name, launch) => {
  const open = use(launch);

  test('makes the same floors as Node', async () => {
    const { page } = await open('view=text');
    for (const [place, seed] of SEEDS.entries()) {
      for (const depth of [1, 4, 7].map((first) => first + place)) {
        const request = { seed, depth, parameters: { columns: 80, rows: 60 } };
        const words = await page.evaluate(
          async (floor) => [
            ...(await hexdelve.connection.call(({ workshop }) => workshop.generate(floor))).value.cells.words,
          ],
          request,
        );
        expect(digest(Uint32Array.from(words))).toBe(digest(generateFloor(request).cells.words));
      }
    }
    await page.close();
  });

  test.each(HERO_NAMES)(
    'gives the same hashes as Node through a whole run as the %s, with a reload half way',
    async (hero) => {
      const seed = SEEDS[HERO_NAMES.indexOf(hero) % SEEDS.length];
      const recording = recordedRun(seed, { hero, commands: Infinity });
      const commands = commandsOf(recording);
      const { page, errors } = await open('view=text');
      await page.evaluate((request) => hexdelve.go(request), { mode: 'play', seed, hero });
      const send = async (some) => {
        await new Player(page).ready();
        return page.evaluate(async (list) => {
          const hashes = [];
          for (const command of list)
            hashes.push((await hexdelve.connection.call(({ play }) => play.send(command))).value?.hash);
          return hashes;
        }, some);
      };
      const early = await send(commands.slice(0, commands.length >> 1));
      await page.reload();
      const late = await send(commands.slice(commands.length >> 1));
      await page.close();
      expect([...early, ...late]).toEqual(recording.steps.slice(1).map(({ hash }) => hash));
      expect(errors).toEqual([]);
    },
  );
});

describe('Firefox’s WebGPU', () => {
  const open = use(launchFirefox);

  test.each([
    ['play', 'seed=alpha&search=1'],
    ['the workshop', 'seed=alpha&mode=workshop&depth=8&search=1'],
  ])('draws the dungeon in %s without a shader error', async (_mode, query) => {
    const { page, errors } = await open(query);
    await new Player(page).settled();
    expect(await page.$('#stage canvas')).not.toBeNull();
    await page.$eval('#frame', (frame) => Object.assign(frame.style, { opacity: 0 }));
    const lit = (await pictureOf(page, {})).count((red, green, blue) => red + green + blue > 200);
    await page.close();
    expect(errors).toEqual([]);
    expect(lit).toBeGreaterThan(20_000);
  });
});
