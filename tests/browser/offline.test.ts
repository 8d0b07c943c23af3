import { once } from 'node:events';
import { appendFile, cp, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { expect, inject, onTestFinished, test } from 'vitest';
import { useChromium } from './support/page';
import { Player } from './support/player';

const open = useChromium({ webgpu: false });

/** The built site, deep under a server of its own that can be changed or shut down. */
async function installedGame() {
  const root = await mkdtemp(join(tmpdir(), 'hexdelve-offline-'));
  const folder = join(root, 'some/sub/path');
  await cp(join(inject('siteRoot'), 'game'), folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const shutDown = () => server.close().closeAllConnections();
  onTestFinished(() => {
    shutDown();
    return rm(root, { recursive: true });
  });

  const url = `http://127.0.0.1:${server.address().port}/some/sub/path/?seed=offline&view=text`;
  const player = new Player(await open(url));
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { player, folder, shutDown, url };
}

test('with its server gone, the site reloads from a sub-path and plays', async () => {
  const { player, shutDown, url } = await installedGame();
  shutDown();
  await expect(fetch(url)).rejects.toThrow();
  await player.page.reload();
  await player.ready();
  await player.command(() => player.press('Wait'));
  await player.press('Menu');
  await player.press('Codex');
  await player.read('dialog', /Guard/);
});

test('the site can be installed', async () => {
  const { player } = await installedGame();
  const { installabilityErrors } = await (await player.page.createCDPSession()).send(
    'Page.getInstallabilityErrors',
  );
  // Each test has a private window, in which nothing can be installed.
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual(
    [],
  );
});

test('an update waits until it is asked for, and reloads only the tab that asked', async () => {
  const { player, folder, url } = await installedGame();
  const other = new Player(
    await open(url.replace('offline', 'elsewhere'), { context: player.page.browserContext() }),
  );
  await other.ready();
  for (const { page } of [player, other])
    await page.evaluate(() => Object.assign(window, { notReloaded: true }));

  await appendFile(join(folder, 'sw.js'), '\n// A later version.');
  await other.page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await other.read('.notices', /new version/);
  await other.command(() => other.press('Wait'));
  expect(await other.page.evaluate(() => window.notReloaded)).toBe(true);

  await player.page.bringToFront();
  await player.read('.notices', /new version/);
  await Promise.all([player.page.waitForNavigation(), player.press('Update')]);
  await other.page.bringToFront();
  await other.read('.notices', /has been updated/);
  expect(await other.page.evaluate(() => window.notReloaded)).toBe(true);
});
