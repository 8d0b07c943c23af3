import type { Preview } from '../../shared/protocol/queries';
import type { View } from '../../shared/protocol/view';
import { accepted, type Result } from '../../shared/refusal';
import { lacksOmen } from './choices';
import type { PlayScreen } from './play-screen';

/** Turns an input into a command and its preview. It is called on leaving the queue, with the latest view. */
type Input = (view: View) => Promise<Result<Preview>>;

/** Enough for quick typing, and too few to run far ahead of what the player has seen. */
const MAX_QUEUED = 4;

/** The player's inputs, carried out one at a time. A refusal, or anything in `isAlarming`, drops those still waiting. */
export class CommandQueue {
  readonly #screen: PlayScreen;
  /** The first is being carried out. */
  #queue: Input[] = [];
  /** Set when the queue is dropped. A key that is held down is then ignored until it is pressed again. */
  #isHalted = false;
  #release: (() => void) | null = null;

  constructor(screen: PlayScreen) {
    this.#screen = screen;
  }

  add(input: Input, isHeld = false): void {
    const waiting = this.#queue.length;
    if (waiting > MAX_QUEUED || (isHeld && (this.#isHalted || waiting > 0))) return;
    if (this.#release) this.#release();
    else if (this.#queue.push(input) === 1) this.#work();
  }

  /** Waits for `event`. An input meanwhile ends the wait early, and is dropped. */
  async holdUntil(event: Promise<void>): Promise<void> {
    await new Promise<void>((resolve) => {
      this.#release = resolve;
      event.then(resolve);
    });
    this.#release = null;
  }

  async #work(): Promise<void> {
    try {
      do {
        this.#isHalted = !(await this.#carryOut(this.#queue[0]));
        this.#queue.shift();
      } while (!this.#isHalted && this.#queue.length > 0);
    } finally {
      this.#queue = [];
    }
  }

  /** Returns whether it is safe to go on to the next input. */
  async #carryOut(input: Input): Promise<boolean> {
    const screen = this.#screen;
    const before = screen.view;
    const preview = before && (await input(before));
    if (!preview || screen.isClosed) return false;
    if (!preview.ok) return this.#refuse(preview.reason);
    const { command, fatal, summary } = preview.value;
    if (fatal && screen.confirmDeath) {
      screen.confirmDeath(summary, () => this.add(async () => accepted({ ...preview.value, fatal: false })));
      return false;
    }
    if (lacksOmen(command, before)) {
      screen.controls.showChoices(before);
      return false;
    }

    const update = await screen.send(command);
    if (screen.isClosed) return false;
    if (!update.ok) return this.#refuse(update.reason);
    screen.commandDone(preview.value, before);
    return !isAlarming(before, screen.view ?? before);
  }

  #refuse(reason: string): false {
    this.#screen.state.refuse(reason);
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
