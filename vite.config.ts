import { defineConfig } from 'vite';

/** One file builds both products: the static site, and (with --ssr) the self-contained command. */
export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? { publicDir: false, ssr: { noExternal: true }, build: { outDir: 'dist/cli', target: 'node20' } }
    : {
        base: './',
        worker: { format: 'es' },
        server: { host: '127.0.0.1', strictPort: true },
        build: { outDir: 'dist/web', target: 'es2023', modulePreload: { polyfill: false } },
      },
);
