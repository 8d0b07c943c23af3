import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { Refusal } from '../src/shared/refusal';
import { type CliCommand, integer, print, readArguments } from './command';

// Fixed, because a browser keeps saved runs by origin, and the port is part of it.
const DEFAULT_PORT = 4339;

/** Serves a folder as it is at each request, so that it can be rebuilt meanwhile. */
export function fileServer(folder: string): Server {
  const send = sirv(folder, { dev: true, etag: true });
  return createServer((request, response) => {
    // A file can go between being found and being read. That ends its request, and not the server.
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    try {
      send(request, response);
    } catch {
      response.destroy();
    }
  });
}

export const serve: CliCommand = {
  summary: 'serve the game on this computer (the default)',
  help: `hexdelve [serve] [--port N]

  --port N  default ${DEFAULT_PORT}; 0 picks a free one. Saved runs belong to the port they were played on.`,

  async run(args: string[]): Promise<void> {
    const { port = DEFAULT_PORT } = readArguments(args, { port: integer(0, 65535) }).values;
    const site = fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url));
    const server = fileServer(site).listen(port, '127.0.0.1');
    await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
      const cause = error.code === 'EADDRINUSE' ? 'it is in use' : error.message;
      throw new Refusal(`Cannot serve on port ${port}: ${cause}. Choose another with --port.`);
    });
    await print(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  },
};
