import { computed, signal } from '@preact/signals';
import type { RunName, SeenRun } from '../../shared/protocol/play';
import type { Watched } from './destination';
import { hrefWith, type LinkParameters, parametersFrom, parametersIn } from './query';

/** Browsers limit how often a page may rewrite its history entry. */
export const LEAST_GAP_MS = 350;
/** This many writes may come at once, so that a reload just after a change still finds it. */
const BURST = 10;

/** Where this tab last was in the workshop. */
export interface WorkshopVisit {
  readonly seed: string;
  readonly mapId: string;
  readonly parameters: LinkParameters;
  /** Only if the map has a scenario. */
  readonly scenario?: { readonly query: number; readonly isCharted: boolean };
}

/** What the tab's history entry holds. It outlasts a reload, but no link carries it and no other tab sees it. */
export interface TabState {
  /** Tells the entries of one visit to a mode from those of another. */
  readonly visit?: number;
  /** The entry was added for a dialog, so that Back closes it. */
  readonly isForDialog?: boolean;
  /** The seed of the title or the list of puzzles, whose addresses name none. */
  readonly seed?: string;
  readonly workshop?: WorkshopVisit;
  /** The run that this tab prefers to any other on its seed. */
  readonly run?: RunName;
  /** The run that this entry last showed, even if it is finished or on a workshop map. */
  readonly seen?: SeenRun;
  readonly watched?: Watched;
  /** The depth of the run that was last left for the workshop. */
  readonly runDepth?: number;
}

/** The address, as state. Modes write their parameters here, and the address bar follows. */
export class Address {
  readonly #parameters = signal(parametersIn(location.href));
  #tab: TabState = history.state ?? {};
  /** When the next write is allowed. */
  #freeAt = -Infinity;
  #timer = 0;
  readonly showSearch = computed(() => this.#parameters.value.search === '1');
  readonly textView = computed(() => this.#parameters.value.view === 'text');
  readonly #href = computed(() => hrefWith(location.href, this.#parameters.value));

  constructor() {
    this.#href.subscribe(() => this.#write());
  }

  get parameters(): LinkParameters {
    return this.#parameters.peek();
  }

  get tab(): TabState {
    return this.#tab;
  }

  /** It may be called many times a second. */
  remember(changes: TabState): void {
    this.#tab = { ...this.#tab, ...changes };
    const wait = this.#freeAt - performance.now();
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = window.setTimeout(() => this.#write(), wait);
    else this.#write();
  }

  /** Starts a new history entry, as a copy of this one with these changes. */
  addEntry(changes: TabState): void {
    this.#write();
    this.#tab = { ...this.#tab, ...changes };
    history.pushState(this.#tab, '');
  }

  /**
   * Takes up the entry that Back, Forward or a link has reached. The kind of view and Show search stay as they are.
   * Whatever `leave` writes to the address is meant for the entry that was left, so it is overwritten.
   */
  adopt(entry: TabState, leave: () => void): void {
    const reached = parametersIn(location.href);
    leave();
    // From any other mode, the workshop opens as it was last left.
    this.#tab = reached.mode === 'workshop' ? entry : { ...entry, workshop: this.#tab.workshop };
    this.enter(reached);
    this.#write();
  }

  /** Null removes a parameter. Browsers throttle this, so call it on a decision, not on every hover. */
  set(changes: Readonly<Record<string, string | null>>): void {
    this.#parameters.value = parametersFrom({ ...this.parameters, ...changes });
  }

  /** Replaces the parameters, except for the kind of view and Show search, which hold in every mode. */
  enter(parameters: LinkParameters): void {
    const { search, view } = this.parameters;
    this.#parameters.value = parametersFrom({ ...parameters, search, view });
  }

  #write(): void {
    clearTimeout(this.#timer);
    const now = performance.now();
    this.#freeAt = Math.min(now, Math.max(this.#freeAt, now - BURST * LEAST_GAP_MS)) + LEAST_GAP_MS;
    history.replaceState(this.#tab, '', this.#href.peek());
  }
}
