import type { Address, TabState } from '../page/address';

interface Owner {
  /** Says whether one was open. */
  closeDialog(): boolean;
  closeMode(): void;
  /** Opens what the address now names. */
  arrive(): void;
}

/**
 * Makes the browser's Back close a dialog, and otherwise return to the last mode. Each visit to a mode has a
 * history entry, and its first dialog adds a second. That one stays when the dialog is closed some other way,
 * because removing it would race with whatever the dialog does next; Back then passes over it.
 */
export class BackButton {
  readonly #address: Address;
  readonly #owner: Owner;

  constructor(address: Address, owner: Owner) {
    this.#address = address;
    this.#owner = owner;
    if (address.tab.visit === undefined) address.remember({ visit: Math.random() });
    window.addEventListener('popstate', ({ state }) => this.#moved(state));
  }

  modeChanged(): void {
    this.#address.addEntry({ visit: Math.random(), isForDialog: false });
  }

  dialogOpened(): void {
    if (!this.#address.tab.isForDialog) this.#address.addEntry({ isForDialog: true });
  }

  #moved(entry: TabState | null): void {
    const { visit, isForDialog } = this.#address.tab;
    if (!entry || entry.visit !== visit) {
      // A link that differs only in its map loads no page, and its entry is empty.
      this.#address.adopt(entry ?? { visit: Math.random() }, () => this.#owner.closeMode());
      this.#owner.arrive();
    } else {
      // This also brings the entry's address up to date.
      this.#address.remember({ isForDialog: entry.isForDialog });
      if (isForDialog && !this.#owner.closeDialog()) history.back();
    }
  }
}
