import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

// `new` stands for a mode or a folder that no rule names.
const LAYERS = [
  ['src/ui/shell', 'src/ui/shell/dialogs'],
  ['src/ui/modes/play', 'src/ui/modes/play/panels', 'src/ui/modes/new', 'src/ui/modes/new/panels'],
  ['src/ui/play-screen', 'src/ui/play-screen/panels'],
  ['src/ui/parts/score', 'src/ui/parts/new', 'src/ui/new'],
  ['src/ui/page'],
  ['src/client', 'src/input', 'src/render/gpu'],
  ['src/shared/grid'],
];
const FOLDERS = LAYERS.flat();
const FORMS = [(path) => `export * from '${path}';`, (path) => `import('${path}');`];

const layerOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));
const modeOf = (folder) => folder.match(/modes\/(\w+)/)?.[1];

function isForbidden(from, to) {
  if (to === 'workers/game' || layerOf(to) < layerOf(from)) return true;
  return Boolean(modeOf(from) && modeOf(to) && modeOf(from) !== modeOf(to));
}

test('the linter forbids just the imports that go up a layer, between modes or into the worker', () => {
  const root = mkdtempSync(join(tmpdir(), 'hexdelve-imports-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  copyFileSync('biome.json', join(root, 'biome.json'));
  const forbidden = [];
  for (const from of FOLDERS) {
    for (const to of [...FOLDERS, 'workers/game']) {
      const path = posix.relative(from, `${to}/target`);
      FORMS.forEach((form, place) => {
        const file = `${from}/to-${to.replaceAll('/', '-')}-${place}.ts`;
        mkdirSync(dirname(join(root, file)), { recursive: true });
        writeFileSync(join(root, file), form(path.startsWith('..') ? path : `./${path}`));
        if (isForbidden(from, to)) forbidden.push(file);
      });
    }
  }

  const flags = ['--vcs-enabled=false', '--only=style/noRestrictedImports', '--reporter=json'];
  const { stdout } = spawnSync(
    process.execPath,
    [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--max-diagnostics=none', ...flags],
    { cwd: root, encoding: 'utf8' },
  );
  const reported = JSON.parse(stdout).diagnostics.map(({ location }) => location.path.replaceAll('\\', '/'));
  expect([...new Set(reported)].sort()).toEqual(forbidden.sort());
});
