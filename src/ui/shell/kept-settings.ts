import { signal } from '@preact/signals';
import type { Connection } from '../../client/connection';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings';
import type { Notices } from './notices';

/** The settings, and their keeping in the worker's storage. */
export class KeptSettings {
  readonly current = signal(DEFAULT_SETTINGS);
  /** Resolves once the stored settings apply, or it is known that there are none to be had. */
  readonly loaded: Promise<void>;
  readonly #connection: Connection;
  readonly #notices: Notices;

  constructor(connection: Connection, notices: Notices) {
    this.#connection = connection;
    this.#notices = notices;
    this.loaded = connection
      .call(({ settings }) => settings.read())
      .then(
        (stored) => {
          if (stored.ok) this.current.value = stored.value;
        },
        // The connection has told of its own failure.
        () => {},
      );
  }

  async change(changes: Partial<Settings>): Promise<void> {
    this.current.value = { ...this.current.peek(), ...changes };
    const stored = await this.#connection.call(({ settings }) => settings.change(changes));
    // A hint being seen is nothing that the player chose.
    if (stored.ok || changes.hintsSeen) return;
    const text = `That setting will last only until you leave. ${stored.reason}`;
    this.#notices.show({ level: 'info', topic: 'settings', text });
  }
}
