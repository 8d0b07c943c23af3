import { batch, computed, signal } from '@preact/signals';
import type { Remote } from '../../../client/connection';
import type { Command } from '../../../shared/protocol/commands';
import type { Questions } from '../../../shared/protocol/play';
import type { PracticeService, Start } from '../../../shared/protocol/puzzle';
import type { Update } from '../../../shared/protocol/view';
import { DONE, type Result, refused } from '../../../shared/refusal';
import { SerialTasks } from '../../../shared/serial-tasks';
import type { Page } from '../../page/mode';
import type { RunDisplay } from '../../play-screen/run-display';
import type { Screen } from '../../play-screen/session';

/** The least time between the commands of a demonstration. */
const PAUSE_MS = 700;
const CLOSED = refused('The practice is over.');

/** A game in which any command can be taken back, and which can play a line by itself. */
export class Practice {
  readonly display: RunDisplay;
  readonly questions: Remote<Questions> = {
    aim: (aim, traced) => this.#call((service) => service.aim(aim, traced)),
    preview: (command, traced) => this.#call((service) => service.preview(command, traced)),
    forecast: (command) => this.#call((service) => service.forecast(command)),
    targets: (tool) => this.#call((service) => service.targets(tool)),
    examine: (cell, traced) => this.#call((service) => service.examine(cell, traced)),
  };
  readonly #history = signal<readonly { readonly command: Command; readonly isShown: boolean }[]>([]);
  readonly commands = computed(() => this.#history.value.map(({ command }) => command));
  /** Every command so far is the player's. */
  readonly isOwnWork = computed(() => !this.#history.value.some(({ isShown }) => isShown));
  readonly #page: Page;
  readonly #screen: Screen;
  readonly #tasks = new SerialTasks();
  #start: Start | null = null;
  /** Goes up at whatever should stop a demonstration. */
  #epoch = 0;

  constructor(page: Page, screen: Screen) {
    this.#page = page;
    this.#screen = screen;
    this.display = screen.display;
  }

  open(start: Start): Promise<Result<void>> {
    this.#start = start;
    return this.restart();
  }

  /** Carries out the player's command, and shows the result. */
  send(command: Command): Promise<Result<Update>> {
    this.#epoch++;
    return this.#play(command, false);
  }

  undo(): Promise<Result<void>> {
    return this.#rewind(-1);
  }

  restart(): Promise<Result<void>> {
    return this.#rewind(0);
  }

  /** Plays a line from the start, until it ends or the player takes over. */
  async demonstrate(line: readonly Command[]): Promise<void> {
    const restarted = this.restart();
    const epoch = this.#epoch;
    await restarted;
    for (const command of line) {
      await Promise.all([
        new Promise((resolve) => setTimeout(resolve, PAUSE_MS)),
        this.#page.board.settled(),
      ]);
      if (epoch !== this.#epoch) return;
      await this.#play(command, true);
    }
  }

  close(): void {
    this.#start = null;
    this.#epoch++;
  }

  #call<Answer>(request: (service: Remote<PracticeService>) => Promise<Answer>): Promise<Answer> {
    return this.#page.connection.call(({ practice }) => request(practice));
  }

  #play(command: Command, isShown: boolean): Promise<Result<Update>> {
    return this.#tasks.run(async () => {
      const update = await this.#call((service) => service.send(command));
      if (!this.#start) return CLOSED;
      if (!update.ok) return update;
      batch(() => {
        this.#history.value = [...this.#history.peek(), { command, isShown }];
        this.#show(update.value);
      });
      return update;
    });
  }

  /** Keeps the commands before `end`, which counts as in `slice`. */
  #rewind(end: number): Promise<Result<void>> {
    this.#epoch++;
    return this.#tasks.run(async () => {
      const [start, kept] = [this.#start, this.commands.peek().slice(0, end)];
      const opened = start && (await this.#call((service) => service.open(start, kept)));
      if (!opened || !this.#start) return CLOSED;
      if (!opened.ok) return opened;
      batch(() => {
        this.#history.value = this.#history.peek().slice(0, end);
        this.#show({ patch: opened.value.patch, cues: [] });
        this.display.replaceLog(opened.value.log);
      });
      return DONE;
    });
  }

  /** The rules' own `canUndo` is only of steps. And a room that the solver has helped with earns no mark. */
  #show({ patch, cues }: Update): void {
    const status = patch.status ?? this.display.view.peek()?.status;
    const canUndo = this.#history.peek().length > 0;
    const unearned = !this.isOwnWork.peek() && { card: this.display.view.peek()?.card };
    this.#screen.show({ patch: { ...patch, ...unearned, status: status && { ...status, canUndo } }, cues });
  }
}
