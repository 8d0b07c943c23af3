import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest';
import { findOnPath, installFromDebian } from '../browser/support/install';

const PACKAGES = 'webkit2gtk-driver xvfb xauth fonts-dejavu-core';

function ensureWebKit() {
  if (findOnPath(['WebKitWebDriver']) && findOnPath(['xvfb-run'])) return;
  console.error('No WebKitGTK driver was found, so one is being installed.');
  if (!installFromDebian(PACKAGES)) throw new Error(`These tests need Debian’s packages ${PACKAGES}.`);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKitGTK's WebDriver for a test file, and returns a function that opens a browser with empty storage. */
export function useWebKit() {
  let driver;
  let port;

  async function call(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  beforeAll(async () => {
    ensureWebKit();
    port = await freePort();
    // It leads a process group, so that the X server and the browser end with it.
    driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
      detached: true,
      stdio: 'ignore',
    });
    await vi.waitFor(() => call('/status'), { timeout: 60_000 });
  }, 600_000);
  afterAll(() => driver && process.kill(-driver.pid));

  return async function launch() {
    const session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
    onTestFinished(() => call(session, undefined, 'DELETE'));
    return {
      goTo: (url) => call(`${session}/url`, { url }),
      evaluate: (work, ...args) =>
        call(`${session}/execute/sync`, { script: `return (${work})(...arguments)`, args }),
      back: () => call(`${session}/back`, {}),
    };
  };
}
