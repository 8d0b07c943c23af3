import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { useChromium } from '../browser/support/page';
import { Player } from '../browser/support/player';

const open = useChromium();

// Vitest's NODE_ENV would make the package's own build a development one.
const { NODE_ENV: _, ...env } = process.env;

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8' }).trimEnd();
}

const SOURCES = {
  'an npm pack tarball': (folder) =>
    join(folder, run('.', 'npm', 'pack', '--silent', '--pack-destination', folder).split('\n').at(-1)),
  'a git URL': () => `git+${pathToFileURL('.').href}#${run('.', 'git', 'rev-parse', 'HEAD')}`,
};

test.each(Object.keys(SOURCES))(
  'installed from %s, the command prints a floor and serves a game that plays',
  async (source) => {
    const folder = mkdtempSync(join(tmpdir(), 'hexdelve-install-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', '--silent', SOURCES[source](folder));

    const floor = run(folder, 'npx', '--no', 'hexdelve', 'dungeon', '--seed', '7');
    expect(floor).toContain('<');
    expect(floor).toContain('>');

    const bots = run(folder, 'npx', '--no', 'hexdelve', 'bot', '--policy=random', '--seeds=1..2', '--jobs=2');
    expect(bots.split('\n').map((line) => JSON.parse(line).seed)).toEqual(['1', '2']);

    const server = spawn(join(folder, 'node_modules/.bin/hexdelve'), ['--port', '0'], { cwd: folder });
    onTestFinished(() => server.kill());
    const [address] = await once(server.stdout, 'data');
    const player = new Player(await open(String(address).trim()));
    await player.press('Play');
    const { hero } = await player.ready();
    await player.command(() => player.press('Explore'));
    expect((await player.view()).hero.cell).not.toBe(hero.cell);
  },
);
