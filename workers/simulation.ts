import { expose, proxy } from 'comlink';
import type { Simulation } from '../src/shared/simulation';
import { generateFloor } from './dungeon/generate';
import { Play } from './play-service';
import { Workshop } from './workshop/workshop';

// No top-level await may come before this call, or the page's first messages would be lost.
expose({
  workshop: proxy(new Workshop()),
  firstFloor: (seed) => generateFloor({ seed, depth: 1 }).cells,
  play: proxy(new Play()),
} satisfies Simulation);
