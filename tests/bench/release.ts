import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const RELEASE = 'ff364fa';
/** Inside node_modules, so that its code finds the libraries. */
const FOLDER = resolve('node_modules/.cache/hexdelve-release');

/** Takes version 0.1.0 from git, and imports each name from its module there, bundled as the benchmarks are. */
export async function importRelease(modules) {
  mkdirSync(FOLDER, { recursive: true });
  const input = execFileSync('git', ['archive', RELEASE, 'src/shared', 'workers'], { maxBuffer: 2 ** 26 });
  execFileSync('tar', ['-x', '--exclude=tsconfig.json', '-C', FOLDER], { input });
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
