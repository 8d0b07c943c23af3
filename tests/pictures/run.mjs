import { runnerImport } from 'vite';

// Node 20 cannot run TypeScript by itself.
await runnerImport('./tests/pictures/retake.ts');
