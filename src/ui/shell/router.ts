import { dailyOf } from '../../shared/daily';
import { inventSeed } from '../../shared/seed';
import type { TabState } from '../page/address';
import type { Destination, Place } from '../page/destination';
import { addressOf, destinationOf, linkTo } from '../page/routes';
import type { Shell } from './shell';
import { workshopEntry } from './workshop-entry';

/**
 * Where the page is. It moves between destinations, and keeps the address and the browser's history in step.
 *
 * Back closes a dialog, and otherwise returns to the last mode. Each visit to a mode has a history entry, and its
 * first dialog adds a second. That one stays when the dialog is closed some other way, because removing it would
 * race with whatever the dialog does next; Back then passes over it.
 */
export class Router {
  readonly #shell: Shell;
  #destination: Destination;
  /** The run or puzzle that was left for the workshop. Play returns to it while the workshop keeps that seed. */
  #left: { readonly seed: string; readonly destination: Destination } | null = null;

  constructor(shell: Shell) {
    this.#shell = shell;
    const { address, dialog } = shell;
    if (address.tab.visit === undefined) address.remember({ visit: Math.random() });
    dialog.subscribe((shown) => {
      if (shown && !address.tab.isForDialog) address.addEntry({ isForDialog: true });
    });
    window.addEventListener('popstate', ({ state }) => this.#arrive(state));
    this.#destination = this.#linked(inventSeed());
  }

  /** What the open mode has on show, or until it has anything, what it was asked to open. */
  get place(): Place {
    const destination = this.#destination;
    return this.#shown ?? { destination, link: linkTo(destination), source: {} };
  }

  go(destination: Destination): Promise<void> {
    // A mode may write its address as it closes, and that belongs in the entry that is being left.
    this.#shell.closeMode();
    if (destination.mode !== this.#destination.mode)
      this.#shell.address.addEntry({ visit: Math.random(), isForDialog: false });
    return this.#open(withoutSpoiler(this.#destination, destination));
  }

  /** It takes over the history entry, or Back would reach the same failure and be sent forward again. */
  async giveUp(instead: Destination, text: string): Promise<void> {
    this.#shell.closeMode();
    await this.#open(withoutSpoiler(this.#destination, instead));
    this.#shell.notices.show({ level: 'error', ofMode: true, text });
  }

  /** Opens what is on show afresh, for a new board or a new worker. */
  reopen(): Promise<void> {
    return this.go(this.place.destination);
  }

  showSeed(seed: string): void {
    this.#show({ ...this.#destination, seed });
  }

  /** Goes to the workshop, or from it back to the run or puzzle that was left. */
  switchMode(): void {
    const [seed, { address }, shown] = [this.#shell.seed.peek(), this.#shell, this.#shown];
    if (this.#destination.mode === 'workshop') {
      this.go(this.#left?.seed === seed ? this.#left.destination : { mode: 'play', seed });
      return;
    }
    const { parameters, remembered } = workshopEntry(seed, shown?.source ?? {}, address.tab);
    address.remember(remembered);
    this.go({ mode: 'workshop', seed, parameters });
    if (shown && (shown.destination.mode === 'play' || isExercise(shown.destination)))
      this.#left = { seed: this.#shell.seed.peek(), destination: shown.destination };
  }

  get #shown(): Place | null {
    return this.#shell.current.peek()?.mode.place() ?? null;
  }

  /** After Back or Forward. */
  #arrive(entry: TabState | null): void {
    const { address, dialog } = this.#shell;
    const { visit, isForDialog } = address.tab;
    if (!entry || entry.visit !== visit) {
      // A link that differs only in its map loads no page, and its entry is empty.
      address.adopt(entry ?? { visit: Math.random() }, () => this.#shell.closeMode());
      const linked = this.#linked(this.#shell.seed.peek());
      this.#open(linked.mode === 'play' ? { ...linked, again: true } : linked);
      return;
    }
    // This also brings the entry's address up to date.
    address.remember({ isForDialog: entry.isForDialog });
    if (!isForDialog) return;
    if (dialog.peek()) dialog.value = null;
    else history.back();
  }

  /** What the address and its history entry name. The player is told of any fault in the address. */
  #linked(anySeed: string): Destination {
    const { address, notices } = this.#shell;
    const { seed = anySeed, seen, watched } = address.tab;
    const { destination, warnings } = destinationOf(address.parameters, seed);
    notices.warn(warnings);
    // A run that is left finished is no longer preferred, but its own entry still returns to it.
    if (destination.mode === 'play' && !destination.run && seen) address.remember({ run: seen });
    return destination.mode === 'watch' ? { ...destination, from: watched } : destination;
  }

  #open(destination: Destination): Promise<void> {
    this.#show(destination);
    return this.#shell.openMode(destination);
  }

  #show(destination: Destination): void {
    const [{ mode, seed }, { address }] = [destination, this.#shell];
    if (mode !== 'workshop') this.#left = null;
    if (mode === 'start' || mode === 'puzzles') address.remember({ seed });
    // From here on the address holds the workshop's parameters, so opening it again must not restore these.
    this.#destination = mode === 'workshop' ? { mode, seed } : destination;
    this.#shell.seed.value = seed;
    address.enter(addressOf(destination, address.parameters));
  }
}

/** The daily puzzle shares its seed with the daily dungeon, whose floors must not be shown unasked. */
function withoutSpoiler(from: Destination, to: Destination): Destination {
  const { mode, seed } = to;
  const isBrowsing = mode === 'start' || mode === 'puzzles' || mode === 'workshop';
  return isBrowsing && isExercise(from) && dailyOf(seed) ? { ...to, seed: inventSeed() } : to;
}

/** A lesson, a puzzle or a room, other than one that is being tried out from the workshop. */
function isExercise(destination: Destination): boolean {
  return destination.mode === 'puzzle' && !destination.painted;
}
