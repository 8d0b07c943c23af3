import type { Command } from '../../shared/protocol/commands';
import type { Preview } from '../../shared/protocol/queries';
import type { View } from '../../shared/protocol/view';
import type { Result } from '../../shared/refusal';
import { lacksOmen } from './choices';

/** Turns an input into a command and its preview. It is called on leaving the queue, so it sees the latest state. */
export type Input = () => Promise<Result<Preview>>;

export interface QueueHandlers {
  view(): View | null;
  /** Carries out a command, and brings `view` up to date. */
  send(command: Command): Promise<Result<unknown>>;
  /** Asks the player whether to go through with a command that would kill the hero. */
  confirm(preview: Preview, proceed: () => void): void;
  /** Asks the player for the omen of a descent that names none. */
  askForOmen(): void;
  onRefused(reason: string): void;
  onDone(preview: Preview, before: View): void;
}

interface Order {
  readonly input: Input;
  readonly confirmed?: boolean;
}

/** Enough for quick typing, and too few to run far ahead of what the player has seen. */
const MAX_QUEUED = 4;

/** The player's inputs, carried out one at a time. A refusal, or anything in `isAlarming`, drops those still waiting. */
export class CommandQueue {
  readonly #handlers: QueueHandlers;
  #queue: Order[] = [];
  #busy = false;
  /** Set when the queue is dropped. A key that is held down is then ignored until it is pressed again. */
  #halted = false;
  #closed = false;
  #release: (() => void) | null = null;

  constructor(handlers: QueueHandlers) {
    this.#handlers = handlers;
  }

  add(input: Input, { repeat = false, confirmed = false } = {}): void {
    if (repeat && (this.#halted || this.#busy)) return;
    if (this.#release) {
      this.#release();
      return;
    }
    this.#halted = false;
    if (this.#queue.length < MAX_QUEUED) this.#queue.push({ input, confirmed });
    this.#work();
  }

  /** Waits for `event`. An input meanwhile ends the wait early, and is dropped. */
  async holdUntil(event: Promise<void>): Promise<void> {
    await new Promise<void>((resolve) => {
      this.#release = resolve;
      event.then(resolve);
    });
    this.#release = null;
  }

  close(): void {
    this.#closed = true;
    this.#queue = [];
  }

  async #work(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
        this.#halted = !(await this.#carryOut(next));
        if (this.#halted) break;
      }
    } finally {
      this.#queue = [];
      this.#busy = false;
    }
  }

  /** Returns whether it is safe to go on to the next input. */
  async #carryOut({ input, confirmed }: Order): Promise<boolean> {
    const handlers = this.#handlers;
    const preview = await input();
    if (this.#closed) return false;
    if (!preview.ok) return this.#refuse(preview.reason);
    if (preview.value.fatal && !confirmed) {
      handlers.confirm(preview.value, () => this.add(async () => preview, { confirmed: true }));
      return false;
    }

    const before = handlers.view();
    if (!before) return false;
    if (lacksOmen(preview.value.command, before)) {
      handlers.askForOmen();
      return false;
    }
    const update = await handlers.send(preview.value.command);
    if (this.#closed) return false;
    if (!update.ok) return this.#refuse(update.reason);
    handlers.onDone(preview.value, before);
    return !isAlarming(before, handlers.view() ?? before);
  }

  #refuse(reason: string): false {
    this.#handlers.onRefused(reason);
    return false;
  }
}

function isAlarming(before: View, after: View): boolean {
  const sighted = after.monsters.some(({ id }) => !before.monsters.some((monster) => monster.id === id));
  const marked = after.marks.length > 0 && after.status.turn !== before.status.turn;
  const hurt = after.hero.health < before.hero.health;
  return (
    sighted ||
    marked ||
    hurt ||
    after.floor !== before.floor ||
    after.status.choices.some(({ kind }) => kind !== 'omen') ||
    Boolean(after.status.fight) !== Boolean(before.status.fight) ||
    after.status.ending !== null
  );
}
