import { batch, computed, signal } from '@preact/signals';
import type { Remote } from '../../../client/connection';
import { SolverClient } from '../../../client/solver-client';
import type { Command } from '../../../shared/protocol/commands';
import type { Questions } from '../../../shared/protocol/play';
import type { PracticeService, Start } from '../../../shared/protocol/puzzle';
import type { Update, View } from '../../../shared/protocol/view';
import { DONE, type Result, refused } from '../../../shared/refusal';
import { SerialTasks } from '../../../shared/serial-tasks';
import type { Page } from '../../page/mode';
import type { Screen } from '../../play-screen/session';

/** The least time between the commands of a demonstration. */
const PAUSE_MS = 700;
const CLOSED = refused('The practice is over.');

/** A game in which any command can be taken back, and which can play a line by itself. */
export class Practice {
  readonly page: Page;
  readonly screen: Screen;
  readonly solver = new SolverClient();
  readonly questions: Remote<Questions> = {
    aim: (aim, traced) => this.#ask((run) => run.aim(aim, traced)),
    preview: (command, traced) => this.#ask((run) => run.preview(command, traced)),
    forecast: (command) => this.#ask((run) => run.forecast(command)),
    targets: (tool) => this.#ask((run) => run.targets(tool)),
    examine: (cell, traced) => this.#ask((run) => run.examine(cell, traced)),
  };
  readonly #history = signal<readonly { readonly command: Command; readonly isShown: boolean }[]>([]);
  readonly commands = computed(() => this.#history.value.map(({ command }) => command));
  /** Every command so far is the player's. */
  readonly isOwnWork = computed(() => !this.#history.value.some(({ isShown }) => isShown));
  readonly #tasks = new SerialTasks();
  #start: Start | null = null;
  /** Goes up whenever the player takes over, which stops a demonstration. */
  #epoch = 0;

  constructor(page: Page, screen: Screen) {
    this.page = page;
    this.screen = screen;
    screen.onClose(() => this.solver.cancel());
  }

  get view(): View | null {
    return this.screen.display.view.peek();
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
      await Promise.all([new Promise((resolve) => setTimeout(resolve, PAUSE_MS)), this.page.board.settled()]);
      if (epoch !== this.#epoch || this.screen.isClosed) return;
      await this.#play(command, true);
    }
  }

  #ask<Answer>(question: (run: Remote<Questions>) => Promise<Answer>): Promise<Answer> {
    return this.page.connection.call(({ practisedRun }) => question(practisedRun));
  }

  #call<Answer>(request: (service: Remote<PracticeService>) => Promise<Answer>): Promise<Answer> {
    return this.page.connection.call(({ practice }) => request(practice));
  }

  #play(command: Command, isShown: boolean): Promise<Result<Update>> {
    return this.#tasks.run(async () => {
      const update = await this.#call((service) => service.send(command));
      if (this.screen.isClosed) return CLOSED;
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
      const [start, kept] = [!this.screen.isClosed && this.#start, this.commands.peek().slice(0, end)];
      const opened = start && (await this.#call((service) => service.open(start, kept)));
      if (!opened || this.screen.isClosed) return CLOSED;
      if (!opened.ok) return opened;
      batch(() => {
        this.#history.value = this.#history.peek().slice(0, end);
        this.#show({ patch: opened.value.patch, cues: [] });
        this.screen.display.replaceLog(opened.value.log);
      });
      return DONE;
    });
  }

  /** Any command can be undone here, not only a step. A room that the solver has helped with adds no mark to the card. */
  #show({ patch, cues }: Update): void {
    const status = patch.status ?? this.view?.status;
    const canUndo = this.#history.peek().length > 0;
    const unearned = !this.isOwnWork.peek() && { card: this.view?.card };
    this.screen.show({ patch: { ...patch, ...unearned, status: status && { ...status, canUndo } }, cues });
  }
}
