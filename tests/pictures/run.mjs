import { runnerImport } from 'vite';

// Node 20 cannot run TypeScript by itself. The script's name is taken out, so that it sees only its own arguments.
const [script] = process.argv.splice(2, 1);
await runnerImport(`./tests/pictures/${script}.ts`);
