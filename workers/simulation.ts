import { expose, proxy } from 'comlink';
import { findFeature } from '../src/shared/grid/cells';
import type { Simulation } from '../src/shared/protocol/simulation';
import { buildGround } from './dungeon/ground';
import { once, onDemand } from './on-demand';
import { Database } from './storage/database';
import { holdLifeline } from './storage/locks';
import { SettingsStore } from './storage/settings-store';

const database = new Database();

// The title needs only a floor's ground, so the monsters, the rules and the workshop are fetched when they are wanted.
const runs = once(async () => {
  const [{ Library }, { Play }] = await Promise.all([import('./storage/library'), import('./play-service')]);
  const library = new Library(database);
  return { library, play: new Play(library) };
});
const maps = once(async () => {
  const [{ MapShelf }, { noteWorkshopPeek }, { Workshop }] = await Promise.all([
    import('./storage/map-shelf'),
    import('./storage/score-store'),
    import('./workshop/workshop'),
  ]);
  const shelf = new MapShelf(database);
  const workshop = new Workshop(
    shelf,
    async (id) => (await runs()).library.levelOf(id),
    (seed) => noteWorkshopPeek(database, seed),
  );
  return { shelf, workshop };
});
const practice = once(async () => new (await import('./solver/practice-service')).Practice());

// No top-level await may come before this call, or the page's first messages would be lost.
expose({
  firstFloor: (seed) => buildGround({ seed, depth: 1 }).cells,
  crossFloor: async (cells) => {
    const { Ground } = await import('./game/state/ground');
    const [start, goal] = [findFeature(cells, 'stairsUp'), findFeature(cells, 'stairsDown')];
    return new Ground(cells).search('scaling').route(start, goal, { trace: true });
  },
  lifeline: holdLifeline,
  preload: (mode) => void (mode === 'play' ? runs() : maps()),
  settings: proxy(new SettingsStore(database)),
  library: onDemand(async () => (await runs()).library),
  play: onDemand(async () => (await runs()).play),
  playedRun: onDemand(async () => (await runs()).play.run),
  practice: onDemand(practice),
  practisedRun: onDemand(async () => (await practice()).run),
  solver: onDemand(once(async () => (await import('./solver/solver-service')).SOLVER)),
  maps: onDemand(async () => (await maps()).shelf),
  workshop: onDemand(async () => (await maps()).workshop),
} satisfies Simulation);
