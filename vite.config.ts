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
    return `export default ${JSON.stringify(
      source
        .replace(/\/\/.*/g, '')
        .replace(/\s+/g, ' ')
        .replace(/ ?([{}(),;:=*]) ?/g, '$1'),
    )};`;
  },
};

// Each group takes the modules that it names and all that they import, unless an earlier group has them.
// So a screen's code comes in a few files, which compress better and need no further round trips.
const PAGE_GROUPS = [
  { name: 'shell', tags: ['$initial' as const], test: (id: string) => !/index\.html|src\/main\.ts/.test(id) },
  { name: 'tables', test: /parts\/content\/entries/ },
  { name: 'play', test: /modes\/play\/run-mode/ },
];
const WORKER_GROUPS = [
  // No chunk may import the worker's entry: an engine that ran it again would answer each call twice.
  { name: 'core', tags: ['$initial' as const], test: (id: string) => !id.endsWith('workers/simulation.ts') },
  { name: 'schemas', test: /formats\/settings/ },
  { name: 'rules', test: /workers\/(play-service|storage\/library)/ },
];

/** The files that a screen needs before its first frame, beyond those that the page itself names. */
const FIRST_FILES = {
  title: /\/(simulation|core|rolldown-runtime)-/,
  run: /\/(simulation|core|schemas|rules|tables|play|rolldown-runtime)-[\w-]{8}\./,
};

/** A worker finds its imports one round trip at a time, so the page asks for them all at once, into the browser's cache. */
const fetchEarly: Plugin = {
  name: 'fetch-early',
  apply: 'build',
  transformIndexHtml(_html, { bundle = {} }) {
    const [title, run] = [FIRST_FILES.title, FIRST_FILES.run].map((pattern) =>
      JSON.stringify(Object.keys(bundle).filter((file) => pattern.test(file))),
    );
    const children = `{
      const query = new URLSearchParams(location.search);
      for (const file of query.has('seed') && !query.has('mode') ? ${run} : ${title})
        fetch(file, { priority: 'low' }).then((response) => response.blob()).catch(() => {});
    }`;
    return [{ tag: 'script', attrs: { async: true, type: 'module' }, children, injectTo: 'head' }];
  },
};

/** One file builds both products: the static site, and (with --ssr) the self-contained command. */
export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? { publicDir: false, ssr: { noExternal: true }, build: { outDir: 'dist/cli', target: 'node20' } }
    : {
        base: './',
        plugins: [compactShaders, fetchEarly, offline],
        worker: { format: 'es', rolldownOptions: { output: { codeSplitting: { groups: WORKER_GROUPS } } } },
        server: { host: '127.0.0.1', strictPort: true },
        build: {
          outDir: 'dist/web',
          target: 'es2023',
          modulePreload: { polyfill: false },
          rolldownOptions: { output: { codeSplitting: { groups: PAGE_GROUPS } } },
        },
      },
);
