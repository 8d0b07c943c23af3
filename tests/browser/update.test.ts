import { execFile } from 'node:child_process';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { installedGame } from './support/installed-game';
import { Keeper } from './support/keeper';
import { useChromium } from './support/page';

const open = useChromium({ webgpu: false });

const scriptsIn = async (folder) =>
  (await readdir(join(folder, 'assets'))).filter((name) => name.endsWith('.js'));
const entryOf = ({ page }) => page.$eval('script[type=module]', ({ src }) => src.split('/').at(-1));
const cachesOf = ({ page }) => page.evaluate(() => caches.keys());

/** Replaces the site with a build that is not minified, so that every script has a new name. */
function rebuild(folder) {
  const options = ['--minify', 'false', '--emptyOutDir', '--outDir', folder];
  return promisify(execFile)(process.execPath, ['node_modules/vite/bin/vite.js', 'build', ...options], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
}

test('an update waits to be asked for, and a tab that stays on the old build can still load all of it', async () => {
  const { player, folder, url } = await installedGame(open);
  // This tab dates from the first visit, before there was a service worker.
  const stays = new Keeper(player.page);
  await stays.wait();
  const updates = new Keeper(
    await open(url.replace('offline', 'elsewhere'), { context: stays.page.browserContext() }),
  );
  await updates.ready();
  const [oldScripts, oldEntry] = [await scriptsIn(folder), await entryOf(stays)];

  await rebuild(folder);
  const newScripts = await scriptsIn(folder);
  expect(newScripts.filter((name) => oldScripts.includes(name))).toEqual([]);
  await updates.reload();
  await updates.page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await updates.notice(/new version/);
  expect(await updates.wait()).toBe(2);
  expect(await entryOf(updates)).toBe(oldEntry);
  await Promise.all([updates.page.waitForNavigation(), updates.press('Update')]);
  expect((await updates.ready()).status.turn).toBe(2);
  expect(newScripts).toContain(await entryOf(updates));

  await stays.page.bringToFront();
  await stays.press('Menu');
  await stays.press('Codex');
  await stays.read('dialog', /Guard/);
  await stays.page.keyboard.press('Escape');
  await stays.inWorker(() => void setTimeout(() => self.close()));
  await stays.notice(/Your run is as you left it/);
  await stays.choose('Workshop');
  await stays.read('.map-title', /offline/);
  await stays.notice(/has been updated/);
  expect(await entryOf(stays)).toBe(oldEntry);
  expect(await cachesOf(stays)).toHaveLength(2);

  await updates.page.close();
  await Promise.all([stays.page.waitForNavigation(), stays.press('Reload')]);
  expect(newScripts).toContain(await entryOf(stays));
  await expect.poll(() => cachesOf(stays)).toHaveLength(1);
});

test('another app on the same port gets its pages, and at the game’s own address it ends the service worker', async () => {
  const { player, folder, url } = await installedGame(open, { expectedErrors: /404/ });
  const { page } = player;
  await rm(folder, { recursive: true });
  await mkdir(folder);
  await writeFile(join(folder, 'index.html'), '<title>Another app</title>');
  await writeFile(join(folder, 'about.html'), '<title>About it</title>');

  await page.goto(new URL('about.html', url).href);
  expect(await page.title()).toBe('About it');
  // A server that is slow to answer counts as offline, for that one visit.
  await expect.poll(() => page.goto(url).then(() => page.title())).toBe('Another app');
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(await cachesOf(player)).toEqual([]);
});

test('with no service worker, code that has gone from the server is named, with a way on', async () => {
  const prepare = (page) => page.setBypassServiceWorker(true);
  const { player, folder } = await installedGame(open, { prepare, expectedErrors: /404|Failed|Unable/ });
  await rm(join(folder, 'assets'), { recursive: true });
  await player.press('Menu');
  await player.read('.notices', /could not be loaded.*Reload/);
});
