import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/**
 * Serves a folder gzipped, as GitHub Pages does, over a line that all requests share. The line is slowed here,
 * because the browser's own throttling leaves out what a worker fetches.
 */
export async function hostSlowly(root, { megabitsASecond, latencyMs }) {
  const zipped = new Map();
  let lineIsFreeAt = 0;
  const server = createServer(async (request, response) => {
    const arrival = performance.now() + latencyMs;
    const path = join(root, request.url.split('?')[0].replace(/\/$/, '/index.html'));
    if (!zipped.has(path)) zipped.set(path, gzipSync(readFileSync(path)));
    const body = zipped.get(path);
    lineIsFreeAt = Math.max(lineIsFreeAt, arrival) + (8 * body.length) / (1000 * megabitsASecond);
    await sleep(lineIsFreeAt - performance.now());
    response.writeHead(200, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'content-encoding': 'gzip',
      'cache-control': 'max-age=600',
    });
    response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}
