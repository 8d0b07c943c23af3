import type { ProxyMarked } from 'comlink';
import type { Cells } from './cells';
import type { PlayService } from './play';
import type { WorkshopService } from './workshop';

/** The worker, as the page sees it. Comlink makes each method asynchronous. */
export interface Simulation {
  readonly workshop: WorkshopService & ProxyMarked;
  /** The ground of a seed's first floor, with nobody on it. */
  firstFloor(seed: string): Cells;
  readonly play: PlayService & ProxyMarked;
}
