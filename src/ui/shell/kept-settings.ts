import { signal } from '@preact/signals';
import { type Connection, HANG_MS } from '../../client/connection';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/protocol/settings';
import type { Result } from '../../shared/refusal';
import type { Notices } from '../page/notices';

/** Each of these is a collection that is stored whole, so a tab with an old copy would erase what another added. */
const SHARED_BETWEEN_TABS = ['keys', 'hintsSeen', 'solved'];

/** The settings in force, which the worker stores. */
export class KeptSettings {
  readonly current = signal(DEFAULT_SETTINGS);
  /** Resolves once the stored settings apply, or it is known that there are none to be had. */
  readonly loaded: Promise<void>;
  readonly #connection: Connection;
  readonly #notices: Notices;
  readonly #otherTabs = new BroadcastChannel('hexdelve-settings');

  constructor(connection: Connection, notices: Notices) {
    this.#connection = connection;
    this.#notices = notices;
    this.#otherTabs.onmessage = ({ data }) => this.loaded.then(() => this.#apply(data));
    const read = (): Promise<Result<Settings>> => connection.call(({ settings }) => settings.read());
    this.loaded = read()
      // A worker that fails to start is replaced once. Without the stored settings, a change would overwrite them.
      .catch(read)
      .then(
        (stored) => {
          if (stored.ok) this.current.value = stored.value;
        },
        // The connection reports a dead worker itself.
        () => {},
      );
  }

  async change(changes: Partial<Settings>): Promise<void> {
    this.#apply(changes);
    const shared = Object.entries(changes).filter(([name]) => SHARED_BETWEEN_TABS.includes(name));
    if (shared.length > 0) this.#otherTabs.postMessage(Object.fromEntries(shared));
    const stored = await this.#connection.call(({ settings }) => settings.change(changes), HANG_MS);
    // The player did not ask for a hint to be recorded, so is not told if that fails.
    if (stored.ok || changes.hintsSeen) return;
    const text = `That ${changes.solved ? 'result' : 'setting'} will last only until you leave. ${stored.reason}`;
    this.#notices.show({ level: 'info', topic: 'settings', text });
  }

  #apply(changes: Partial<Settings>): void {
    this.current.value = { ...this.current.peek(), ...changes };
  }
}
