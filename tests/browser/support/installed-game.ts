import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { inject, onTestFinished } from 'vitest';
import { Player } from './player';

/** The built site, deep under a server of its own that can be changed or shut down. */
export async function installedGame(open, options) {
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
  const player = new Player(await open(url, options));
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { player, folder, shutDown, url };
}
