import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fileServer } from '../../cli/serve';

async function served() {
  const folder = mkdtempSync(join(tmpdir(), 'hexdelve-serve-'));
  const path = (name) => join(folder, name);
  writeFileSync(path('index.html'), 'old');
  writeFileSync(path('old.js'), 'old code');
  const server = fileServer(folder).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  const get = (name) => fetch(`http://127.0.0.1:${server.address().port}/${name}`);
  return { server, path, get };
}

test('after a rebuild the new files are served whole, and the old ones are not found', async () => {
  const { path, get } = await served();
  rmSync(path('old.js'));
  writeFileSync(path('index.html'), 'a longer page');
  writeFileSync(path('new.js'), 'new code');
  expect(await (await get('')).text()).toBe('a longer page');
  expect(await (await get('new.js')).text()).toBe('new code');
  expect((await get('old.js')).status).toBe(404);
});

test('a file that goes between being found and being read ends only its own request', async () => {
  const { server, path, get } = await served();
  server.prependOnceListener('request', (_request, response) =>
    response.on('pipe', () => rmSync(path('old.js'))),
  );
  await expect(get('old.js')).rejects.toThrow();
  expect(await (await get('')).text()).toBe('old');
});
