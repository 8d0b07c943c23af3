import type { Command } from '../../shared/protocol/commands';
import type { Preview } from '../../shared/protocol/queries';
import type { Update, View } from '../../shared/protocol/view';
import type { Result } from '../../shared/refusal';

/** Finds out what an input means. It runs when its turn comes, against the game as it then is. */
export type Order = () => Promise<Result<Preview>>;

export interface OrderHandlers {
  view(): View | null;
  send(command: Command): Promise<Result<Update>>;
  /** Asks the player whether to go through with a command that would kill the hero. */
  confirm(preview: Preview, proceed: () => void): void;
  onRefused(reason: string): void;
  onDone(preview: Preview, update: Update): void;
}

/** Enough for quick typing, and too few to run far ahead of what the player has seen. */
const MAX_QUEUED = 4;

/** The player's inputs, carried out one at a time. Anything alarming drops those still waiting. */
export class Orders {
  readonly #handlers: OrderHandlers;
  #queue: { order: Order; confirmed: boolean }[] = [];
  #busy = false;
  /** Set by an alarm, so that a key held down from before it does not walk the hero on. */
  #halted = false;
  #closed = false;
  #release: (() => void) | null = null;

  constructor(handlers: OrderHandlers) {
    this.#handlers = handlers;
  }

  give(order: Order, { repeat = false, confirmed = false } = {}): void {
    if (repeat && (this.#halted || this.#busy)) return;
    if (this.#release) {
      this.#release();
      return;
    }
    this.#halted = false;
    if (this.#queue.length < MAX_QUEUED) this.#queue.push({ order, confirmed });
    this.#work();
  }

  /** Waits for something, or for the next order, which ends the wait and is itself dropped. */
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
        this.#halted = !(await this.#carryOut(next.order, next.confirmed));
        if (this.#halted) break;
      }
    } finally {
      this.#queue = [];
      this.#busy = false;
    }
  }

  /** Returns whether it is safe to go on to the next order. */
  async #carryOut(order: Order, confirmed: boolean): Promise<boolean> {
    const handlers = this.#handlers;
    const preview = await order();
    if (this.#closed) return false;
    if (!preview.ok) return this.#refuse(preview.reason);
    if (preview.value.fatal && !confirmed) {
      handlers.confirm(preview.value, () => this.give(async () => preview, { confirmed: true }));
      return false;
    }

    const before = handlers.view();
    const update = await handlers.send(preview.value.command);
    if (this.#closed) return false;
    if (!update.ok) return this.#refuse(update.reason);
    handlers.onDone(preview.value, update.value);
    const after = handlers.view();
    return before !== null && after !== null && !isAlarming(before, after);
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
    after.status.offer.length > 0 ||
    after.status.ending !== null
  );
}
