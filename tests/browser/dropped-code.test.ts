import { expect, test } from 'vitest';
import { hostSite } from './support/host';
import { Keeper } from './support/keeper';
import { useChromium } from './support/page';

const open = useChromium({ webgpu: false });
const openIn3d = useChromium();
const expectedErrors = /503|Failed to|could not be loaded/;

/** The page's early fetches only fill the cache, so nothing depends on them. */
const isEarly = ({ headers }) => headers['sec-fetch-dest'] === 'empty';

/** A host with no service worker, which refuses each script that matches `dropped` so many times. */
async function flakyHost(dropped, times) {
  const refusals = new Map();
  const host = await hostSite('/', (path, request) => {
    if (path === 'sw.js') return [503];
    if (isEarly(request) || !dropped.test(path) || refusals.get(path) >= times) return null;
    refusals.set(path, (refusals.get(path) ?? 0) + 1);
    return [503];
  });
  return Object.assign(host, { refusals });
}

test('a part of the worker that is dropped once is fetched again, unnoticed', async () => {
  const host = await flakyHost(/\/rules-/, 1);
  const keeper = new Keeper(await open(`${host.url}?seed=kept&view=text`, { expectedErrors }));
  await keeper.read('#frame', /Wait|wrong/);
  expect(await keeper.page.$('.notice.error')).toBeNull();
  await keeper.ready();
  expect(await keeper.wait()).toBe(2);
  expect(host.refusals.size).toBe(1);
});

test('a part that stays away is named, with a reload that mends it', async () => {
  const host = await flakyHost(/\/rules-/, Infinity);
  const keeper = new Keeper(await open(`${host.url}?seed=kept&view=text`, { expectedErrors }));
  expect(await keeper.notice(/wrong/)).toMatch(/could not be loaded.*Reload/);
  host.intercept = () => null;
  await Promise.all([keeper.page.waitForNavigation(), keeper.press('Reload')]);
  await keeper.ready();
});

test('when the worker itself is dropped once, the stored settings still apply', async () => {
  const host = await hostSite('/', (path) => path === 'sw.js' && [503]);
  const keeper = new Keeper(await open(`${host.url}?seed=kept&view=text`, { expectedErrors }));
  await keeper.ready();
  await keeper.page.evaluate(() => hexdelve.current.value.page.changeSettings({ keys: { wait: ['j'] } }));
  const [usual, answers] = [host.intercept, [[503]]];
  host.intercept = (path, request) =>
    (path.includes('/simulation-') && !isEarly(request) && answers.pop()) || usual(path);
  await keeper.reload();
  expect(answers).toEqual([]);
  expect(await keeper.page.evaluate(() => hexdelve.settings.value.keys)).toEqual({ wait: ['j'] });
});

test.each(['', '?seed=early'])(
  'the page at "%s" asks at once for all the code that it starts with',
  async (query) => {
    const [early, late] = [new Set(), new Set()];
    const host = await hostSite('/', (path, request) => {
      if (/^assets.*\.(js|css)$/.test(path)) (isEarly(request) ? early : late).add(path);
      return path === 'sw.js' && [503];
    });
    // The page stops at its first picture, since it then fetches what it will need next.
    const prepare = (blank) =>
      blank.evaluateOnNewDocument(() => {
        performance.mark = () => alert('drawn');
      });
    await new Promise((resolve) => {
      const listen = (blank) => prepare(blank.on('dialog', resolve));
      openIn3d(host.url + query, { prepare: listen, expectedErrors }).catch(() => {});
    });
    const unasked = [...late].filter((path) => !early.has(path) && !/\/(index|shell)-/.test(path));
    expect(unasked).toEqual([]);
    expect([...early].filter((path) => !late.has(path))).toEqual([]);
  },
);
