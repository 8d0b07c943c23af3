import { expect, test } from 'vitest';
import { hostSite } from './support/host';
import { Keeper } from './support/keeper';
import { useChromium } from './support/page';

const open = useChromium({ webgpu: false });
const expectedErrors = /503|Failed to|could not be loaded/;

/** A host with no service worker, which refuses each script that matches `dropped` so many times. */
async function flakyHost(dropped, times) {
  const refusals = new Map();
  const host = await hostSite('/', (path) => {
    if (path === 'sw.js') return [503];
    if (!dropped.test(path) || refusals.get(path) >= times) return null;
    refusals.set(path, (refusals.get(path) ?? 0) + 1);
    return [503];
  });
  return Object.assign(host, { refusals });
}

test('a part of the worker that is dropped once is fetched again, unnoticed', async () => {
  const host = await flakyHost(/\/play-service-/, 1);
  const keeper = new Keeper(await open(`${host.url}?seed=kept&view=text`, { expectedErrors }));
  await keeper.read('#frame', /Wait|wrong/);
  expect(await keeper.page.$('.notice.error')).toBeNull();
  await keeper.ready();
  expect(await keeper.wait()).toBe(2);
  expect(host.refusals.size).toBe(1);
});

test('a part that stays away is named, with a reload that mends it', async () => {
  const host = await flakyHost(/\/play-service-/, Infinity);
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
  host.intercept = (path) => (path.includes('/simulation-') && answers.pop()) || usual(path);
  await keeper.reload();
  expect(answers).toEqual([]);
  expect(await keeper.page.evaluate(() => hexdelve.settings.value.keys)).toEqual({ wait: ['j'] });
});
