import { expose } from 'comlink';
import type { Simulation } from '../src/shared/simulation';

// No top-level await may come before this call, or the page's first messages would be lost.
expose({
  ping: () => true,
} satisfies Simulation);
