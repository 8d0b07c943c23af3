import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const RELEASE = '6855e84';
/** Inside node_modules, so that its code finds the libraries. */
const FOLDER = resolve('node_modules/.cache/hexdelve-release');

function extract(folder, paths = [], flags = []) {
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', RELEASE, ...paths], { maxBuffer: 2 ** 26 });
  execFileSync('tar', ['-x', ...flags, '-C', folder], { input });
}

/** Builds the site of version 0.2.0, by its own configuration. */
export async function buildReleasedSite(outDir) {
  const root = mkdtempSync(join(tmpdir(), 'hexdelve-release-'));
  extract(root);
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  await build({ root, logLevel: 'error', build: { outDir } }).finally(() =>
    rmSync(root, { recursive: true }),
  );
}

/** Takes version 0.2.0 from git, and imports each name from its module there, bundled as the benchmarks are. */
export async function importRelease(modules) {
  extract(FOLDER, ['src/shared', 'workers'], ['--exclude=tsconfig.json']);
  const lines = Object.entries(modules).map(([name, path]) => `export { ${name} } from './${path}';`);
  writeFileSync(`${FOLDER}/entry.ts`, lines.join('\n'));
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { ssr: `${FOLDER}/entry.ts`, outDir: `${FOLDER}/built`, target: 'node20' },
  });
  return import(pathToFileURL(`${FOLDER}/built/entry.js`).href);
}
