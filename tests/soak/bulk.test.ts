import { readdirSync, readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { describe } from 'vitest';

// The unit tests that take only a sample of their seeds are run here on all of them.

process.env.IN_BULK = 'yes';

const sampled = readdirSync('tests', { recursive: true })
  .map((name) => resolve('tests', name))
  .filter((file) => file.endsWith('.test.ts') && /\bsampleOr\(/.test(readFileSync(file, 'utf8')));

for (const file of sampled) describe(relative('tests', file), () => import(file));
