import { batch, computed, effect, signal } from '@preact/signals';
import type { RunName } from '../../shared/protocol/play';

/** Parameters whose values keep their letter case. */
const VERBATIM = ['seed', 'run'];

/** Where this tab last was in the workshop. */
export interface WorkshopVisit {
  readonly seed: string;
  readonly mapId: string;
  readonly parameters: Readonly<Record<string, string>>;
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
  /** The run on a seed's floors that this tab last had open. */
  readonly run?: RunName;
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
  const map = new URLSearchParams(location.hash.slice(1)).get('map');
  return { ...readQuery(location.search), ...(map && { map }) };
}

/**
 * The address, as state. Modes write their parameters here, and the address bar follows.
 * The parameter `map` goes in the fragment, because servers refuse a long query.
 */
export class Address {
  readonly #parameters = signal<Readonly<Record<string, string>>>(readLocation());
  readonly #tab = signal<TabState>(history.state ?? {});
  readonly showSearch = computed(() => this.#parameters.value.search === '1');
  readonly textView = computed(() => this.#parameters.value.view === 'text');
  readonly link = computed(() => {
    const url = new URL(location.href);
    const { map, ...query } = this.#parameters.value;
    url.search = new URLSearchParams(query).toString().replaceAll('%2C', ',');
    url.hash = map ? `map=${map}` : '';
    return url.href;
  });

  constructor() {
    effect(() => history.replaceState(this.#tab.value, '', this.link.value));
  }

  get tab(): TabState {
    return this.#tab.peek();
  }

  remember(changes: TabState): void {
    this.#tab.value = { ...this.tab, ...changes };
  }

  /** Starts a new history entry, as a copy of this one with these changes. */
  addEntry(changes: TabState): void {
    history.pushState(this.tab, '');
    this.remember(changes);
  }

  /** Takes up the entry that Back or Forward has reached. The kind of view and Show search stay as they are. */
  adopt(entry: TabState): void {
    const { search: _search, view: _view, seed = null, mode = null, ...ofMode } = readLocation();
    batch(() => {
      this.remember({ isForDialog: false, ...entry });
      this.enter(seed, mode, ofMode);
    });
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
}
