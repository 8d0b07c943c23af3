import type { ProxyMarked } from 'comlink';
import type { Cells } from '../grid/cells';
import type { LibraryService } from './library';
import type { PlayService, Questions } from './play';
import type { PracticeService } from './puzzle';
import type { SettingsService } from './settings';
import type { SolverService } from './solver';
import type { Route } from './trace';
import type { WorkshopService } from './workshop';
import type { MapShelfService } from './workshop-shelf';

/** The worker, as the page sees it. Comlink makes each method asynchronous. */
export interface Simulation {
  /** The ground of a seed's first floor, with nobody on it. */
  firstFloor(seed: string): Cells;
  /** The traced search from such a floor's stairs up to its stairs down. */
  crossFloor(cells: Cells): Promise<Route>;
  /** The name of a lock that the worker holds until it dies, or null where there are no locks. */
  lifeline(): Promise<string | null>;
  /** Starts fetching the code of a mode's services, which would otherwise wait for their first call. */
  preload(mode: 'play' | 'workshop'): void;
  readonly settings: SettingsService & ProxyMarked;
  readonly library: LibraryService & ProxyMarked;
  readonly maps: MapShelfService & ProxyMarked;
  readonly play: PlayService & ProxyMarked;
  /** The run that `play` has open. */
  readonly playedRun: Questions & ProxyMarked;
  readonly practice: PracticeService & ProxyMarked;
  /** The run that `practice` has open. */
  readonly practisedRun: Questions & ProxyMarked;
  readonly solver: SolverService & ProxyMarked;
  readonly workshop: WorkshopService & ProxyMarked;
}
