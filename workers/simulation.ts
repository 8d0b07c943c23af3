import { expose, proxy } from 'comlink';
import type { Simulation } from '../src/shared/simulation';
import { generateFloor } from './dungeon/generate';
import { Play } from './play-service';
import { Database } from './storage/database';
import { Library } from './storage/library';
import { holdLifeline } from './storage/locks';
import { MapShelf } from './storage/map-shelf';
import { Workshop } from './workshop/workshop';

const database = new Database();
const library = new Library(database);
const maps = new MapShelf(database);

// No top-level await may come before this call, or the page's first messages would be lost.
expose({
  workshop: proxy(new Workshop(maps)),
  firstFloor: (seed) => generateFloor({ seed, depth: 1 }).cells,
  lifeline: holdLifeline,
  library: proxy(library),
  maps: proxy(maps),
  play: proxy(new Play(library)),
} satisfies Simulation);
