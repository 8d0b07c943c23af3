import { expose, proxy } from 'comlink';
import type { Simulation } from '../src/shared/protocol/simulation';
import { generateFloor } from './dungeon/generate';
import { once, onDemand } from './on-demand';
import { Database } from './storage/database';
import { holdLifeline } from './storage/locks';
import { SettingsStore } from './storage/settings-store';

const database = new Database();

// The start panel needs only a floor, so the rules and the workshop are fetched when they are wanted.
const runs = once(async () => {
  const [{ Library }, { Play }] = await Promise.all([import('./storage/library'), import('./play-service')]);
  const library = new Library(database);
  return { library, play: new Play(library) };
});
const maps = once(async () => {
  const [{ MapShelf }, { Workshop }] = await Promise.all([
    import('./storage/map-shelf'),
    import('./workshop/workshop'),
  ]);
  const shelf = new MapShelf(database);
  return { shelf, workshop: new Workshop(shelf, async (id) => (await runs()).library.levelOf(id)) };
});

// No top-level await may come before this call, or the page's first messages would be lost.
expose({
  firstFloor: (seed) => generateFloor({ seed, depth: 1 }).cells,
  lifeline: holdLifeline,
  preload: (mode) => void (mode === 'play' ? runs() : maps()),
  settings: proxy(new SettingsStore(database)),
  library: onDemand(async () => (await runs()).library),
  play: onDemand(async () => (await runs()).play),
  practice: onDemand(once(async () => new (await import('./solver/practice-service')).Practice())),
  solver: onDemand(async () => (await import('./solver/solver-service')).SOLVER),
  maps: onDemand(async () => (await maps()).shelf),
  workshop: onDemand(async () => (await maps()).workshop),
} satisfies Simulation);
