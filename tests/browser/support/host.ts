import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { inject, onTestFinished } from 'vitest';

/**
 * Serves the built site under `folder`, on this computer. `host.intercept` first gets each request's path within the
 * folder, and the request, and may answer it with [status, headers, body].
 */
export async function hostSite(folder, intercept = () => null) {
  const send = sirv(join(inject('siteRoot'), 'game'), { dev: true });
  const server = createServer((request, response) => {
    const path = request.url.slice(folder.length).split('?')[0];
    const answer = request.url.startsWith(folder) ? host.intercept(path, request) : [404];
    if (answer) {
      const [status, headers = {}, body = `<title>${status}</title>`] = answer;
      response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);
    } else {
      request.url = `/${path}`;
      send(request, response);
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = {
    intercept,
    url: `http://127.0.0.1:${server.address().port}${folder}`,
    shutDown: () => server.close().closeAllConnections(),
  };
  onTestFinished(host.shutDown);
  return host;
}
