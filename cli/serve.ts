import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { readInteger } from '../src/shared/parse-input';
import { Refusal } from '../src/shared/refusal';
import { type CliCommand, print, readArguments } from './command';

// Fixed, because a browser keeps saved runs by origin, and the port is part of it.
const DEFAULT_PORT = 4339;

export const serve: CliCommand = {
  summary: 'serve the game on this computer (the default)',
  help: `hexdelve [serve] [--port N]

  --port N  default ${DEFAULT_PORT}; 0 picks a free one. Saved runs belong to the port they were played on.`,

  async run(args: string[]): Promise<void> {
    const { values } = readArguments({
      args,
      options: { port: { type: 'string', default: `${DEFAULT_PORT}` } },
    });
    const port = readInteger('--port', values.port, 0, 65535);
    const site = fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url));
    const server = createServer(sirv(site, { etag: true, maxAge: 0 })).listen(port, '127.0.0.1');
    await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
      const cause = error.code === 'EADDRINUSE' ? 'it is in use' : error.message;
      throw new Refusal(`Cannot serve on port ${port}: ${cause}. Choose another with --port.`);
    });
    await print(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  },
};
