import { expose } from 'comlink';
import type { Simulation } from '../src/shared/simulation';
import { generateFloor } from './dungeon/generate';

// No top-level await may come before this call, or the page's first messages would be lost.
expose({
  firstFloor: (seed) => generateFloor({ seed, depth: 1 }).cells,
} satisfies Simulation);
