import { computed, signal } from '@preact/signals';
import type { RunName, SeenRun } from '../../shared/protocol/play';

/** Parameters whose values keep their letter case. */
const VERBATIM = ['seed', 'run'];
/** Servers refuse a long query. */
const IN_FRAGMENT = ['map', 'fight'];

/** Browsers limit how often a page may rewrite its history entry. */
export const LEAST_GAP_MS = 350;
/** This many writes may come at once, so that a reload just after a change still finds it. */
const BURST = 10;

/** Where the playback of a recording has got to. */
export interface Watched {
  readonly run: string;
  readonly position: number;
  readonly pace: number;
  readonly isPlaying: boolean;
}

/** Where this tab last was in the workshop. */
export interface WorkshopVisit {
  readonly seed: string;
  readonly mapId: string;
  readonly parameters: Readonly<Record<string, string>>;
  /** Only if the map has a scenario. */
  readonly scenario?: { readonly query: number; readonly isCharted: boolean };
}

/** What the tab's history entry holds. It outlasts a reload, but no link carries it and no other tab sees it. */
export interface TabState {
  /** Tells the entries of one visit to a mode from those of another. */
  readonly visit?: number;
  /** The entry was added for a dialog, so that Back closes it. */
  readonly isForDialog?: boolean;
  /** The seed of the start panel or the list of puzzles, whose addresses name none. */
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

/** A query as people type it: letter case does not matter, and an empty value is no value. */
export function readQuery(query: string): Record<string, string> {
  const entries = [...new URLSearchParams(query)].map(([typed, value]) => {
    const name = typed.trim().toLowerCase();
    return [name, VERBATIM.includes(name) ? value : value.trim().toLowerCase()];
  });
  return Object.fromEntries(entries.filter(([, value]) => value.trim() !== ''));
}

function readLocation(): Record<string, string> {
  const fragment = [...new URLSearchParams(location.hash.slice(1))].filter(
    ([name, value]) => IN_FRAGMENT.includes(name) && value,
  );
  return { ...readQuery(location.search), ...Object.fromEntries(fragment) };
}

/** This page's address with just these parameters. */
export function linkWith(parameters: Readonly<Record<string, string>>): string {
  const [url, query, fragment] = [new URL(location.href), new URLSearchParams(), new URLSearchParams()];
  for (const [name, value] of Object.entries(parameters))
    (IN_FRAGMENT.includes(name) ? fragment : query).set(name, value);
  url.search = `${query}`.replaceAll('%2C', ',');
  url.hash = `${fragment}`;
  return url.href;
}

/** The address, as state. Modes write their parameters here, and the address bar follows. */
export class Address {
  readonly #parameters = signal<Readonly<Record<string, string>>>(readLocation());
  #tab: TabState = history.state ?? {};
  /** When the next write is allowed. */
  #freeAt = -Infinity;
  #timer = 0;
  readonly showSearch = computed(() => this.#parameters.value.search === '1');
  readonly textView = computed(() => this.#parameters.value.view === 'text');
  readonly link = computed(() => linkWith(this.#parameters.value));

  constructor() {
    this.link.subscribe(() => this.#write());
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
    const { search: _search, view: _view, seed = null, mode = null, ...ofMode } = readLocation();
    leave();
    // From any other mode, the workshop opens as it was last left.
    this.#tab = mode === 'workshop' ? entry : { ...entry, workshop: this.#tab.workshop };
    this.enter(seed, mode, ofMode);
    this.#write();
  }

  get(name: string): string | undefined {
    return this.#parameters.value[name];
  }

  /** Null removes a parameter. Browsers throttle this, so call it on a decision, not on every hover. */
  set(changes: Readonly<Record<string, string | null>>): void {
    const entries = Object.entries({ ...this.#parameters.peek(), ...changes });
    this.#parameters.value = Object.fromEntries(
      entries.filter((entry): entry is [string, string] => entry[1] !== null),
    );
  }

  /** The parameters that belong to the mode, rather than to the page. */
  get ofMode(): Record<string, string> {
    const { seed: _seed, mode: _mode, search: _search, view: _view, ...rest } = this.#parameters.peek();
    return rest;
  }

  /** Moves to a mode, with these parameters of its own in place of the last mode's. */
  enter(seed: string | null, mode: string | null, ofMode: Readonly<Record<string, string>> = {}): void {
    const { search = null, view = null } = this.#parameters.peek();
    const cleared = Object.fromEntries(Object.keys(this.ofMode).map((name) => [name, null]));
    this.set({ ...cleared, seed, mode, ...ofMode, search, view });
  }

  #write(): void {
    clearTimeout(this.#timer);
    const now = performance.now();
    this.#freeAt = Math.min(now, Math.max(this.#freeAt, now - BURST * LEAST_GAP_MS)) + LEAST_GAP_MS;
    history.replaceState(this.#tab, '', this.link.peek());
  }
}
