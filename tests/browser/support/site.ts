import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';
import { ensureChromium } from './chromium';

const TEST_PAGES = 'tests/browser/pages';

/** Builds the game, and the pages that exercise one part alone, and serves both from sub-paths. `addTo` may build more. */
export async function serveSite(addTo = undefined) {
  const root = await mkdtemp(join(tmpdir(), 'hexdelve-site-'));
  // Vitest sets NODE_ENV to "test", which would make this a development build.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  await build({ logLevel: 'error', build: { outDir: join(root, 'game') } });
  const input = (await readdir(TEST_PAGES))
    .filter((name) => name.endsWith('.html'))
    .map((name) => join(TEST_PAGES, name));
  await build({
    configFile: false,
    logLevel: 'error',
    root: TEST_PAGES,
    base: './',
    worker: { format: 'es' },
    build: { outDir: join(root, 'pages'), rolldownOptions: { input } },
  });
  await addTo?.(root);
  process.env.NODE_ENV = NODE_ENV ?? '';

  const server = createServer(sirv(root)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    root,
    game: `${origin}/game/`,
    pages: `${origin}/pages/`,
    async close() {
      server.closeAllConnections();
      server.close();
      await rm(root, { recursive: true });
    },
  };
}

/** Vitest's global set-up. Tests get the addresses with `inject('game')` and `inject('pages')`. */
export default async function setup(project) {
  await ensureChromium();
  const site = await serveSite();
  project.provide('game', site.game);
  project.provide('pages', site.pages);
  project.provide('siteRoot', site.root);
  return site.close;
}
