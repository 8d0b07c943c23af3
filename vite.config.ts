import { readFile } from 'node:fs/promises';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'workers/offline',
  filename: 'sw.ts',
  injectRegister: false,
  includeManifestIcons: false,
  injectManifest: {
    globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
    rollupFormat: 'iife',
    // The service worker has a build of its own, which ignores --logLevel.
    buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
  },
  manifest: {
    name: 'Hexdelve',
    short_name: 'Hexdelve',
    theme_color: '#12101f',
    background_color: '#12101f',
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon.png', sizes: '512x512', type: 'image/png' },
    ],
  },
});

/** Shaders are strings to the minifier, so their comments and layout are dropped here. */
const compactShaders: Plugin = {
  name: 'compact-shaders',
  apply: 'build',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('.wgsl?raw')) return null;
    const source = await readFile(id.replace('?raw', ''), 'utf8');
    return `export default ${JSON.stringify(source.replace(/\/\/.*/g, '').replace(/\s+/g, ' '))};`;
  },
};

// Kept apart so that no chunk imports the worker's entry: an engine that ran it again would answer each call twice.
const workerCore = {
  name: 'core',
  tags: ['$initial' as const],
  test: (id: string) => !id.endsWith('workers/simulation.ts'),
};

/** One file builds both products: the static site, and (with --ssr) the self-contained command. */
export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? { publicDir: false, ssr: { noExternal: true }, build: { outDir: 'dist/cli', target: 'node20' } }
    : {
        base: './',
        plugins: [compactShaders, offline],
        worker: { format: 'es', rolldownOptions: { output: { codeSplitting: { groups: [workerCore] } } } },
        server: { host: '127.0.0.1', strictPort: true },
        build: { outDir: 'dist/web', target: 'es2023', modulePreload: { polyfill: false } },
      },
);
