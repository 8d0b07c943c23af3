import { batch, computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Remote } from '../../../client/connection';
import { SolverClient } from '../../../client/solver-client';
import type { InputAction } from '../../../input/actions';
import type { KeyPress } from '../../../input/keyboard';
import type { Command } from '../../../shared/protocol/commands';
import type { Questions } from '../../../shared/protocol/play';
import { DEFAULT_GRADE, GRADES } from '../../../shared/protocol/puzzle';
import type { Update } from '../../../shared/protocol/view';
import { attemptAsync, type Result } from '../../../shared/refusal';
import { SerialTasks } from '../../../shared/serial-tasks';
import type { Place, PuzzleDestination } from '../../page/destination';
import type { Mode, Page } from '../../page/mode';
import { puzzleAt } from '../../page/puzzle-names';
import { SolverProgress } from '../../parts/solver/solver-progress';
import { PlayScreen } from '../../play-screen/play-screen';
import { Adviser } from './adviser';
import { type Exercise, loadExercise } from './exercise';
import { ExercisePanel } from './exercise-panel';
import { SearchShow } from './search-show';

/** The least time between the commands of a demonstration. */
const PAUSE_MS = 700;

/** A lesson, a puzzle, a room's fight or a run's last way out. Nothing is saved, and any command can be taken back. */
export class PracticeMode extends PlayScreen implements Mode {
  readonly questions: Remote<Questions> = {
    aim: (aim, traced) => this.#ask((run) => run.aim(aim, traced)),
    preview: (command, traced) => this.#ask((run) => run.preview(command, traced)),
    forecast: (command) => this.#ask((run) => run.forecast(command)),
    targets: (tool) => this.#ask((run) => run.targets(tool)),
    examine: (cell, traced) => this.#ask((run) => run.examine(cell, traced)),
  };
  readonly solver = new SolverClient();
  readonly #history = signal<readonly { readonly command: Command; readonly isShown: boolean }[]>([]);
  readonly commands = computed(() => this.#history.value.map(({ command }) => command));
  /** Every command so far is the player's. */
  readonly isOwnWork = computed(() => !this.#history.value.some(({ isShown }) => isShown));
  readonly adviser = new Adviser(this);
  readonly searchShow = new SearchShow(this);
  readonly #destination: PuzzleDestination;
  readonly #exercise = signal<Exercise | null>(null);
  readonly #tasks = new SerialTasks();
  /** Goes up whenever the player takes over, which stops a demonstration. */
  #epoch = 0;

  constructor(page: Page, destination: PuzzleDestination) {
    super(page);
    this.#destination = destination;
    this.#open();
  }

  async send(command: Command): Promise<Result<Update>> {
    this.#epoch++;
    const update = await this.#play(command, false);
    const [name, { solved }] = [this.#exercise.peek()?.solvedName, this.page.settings.peek()];
    const isWon = this.view?.status.ending?.result === 'won' && this.isOwnWork.peek();
    if (isWon && name && !solved.includes(name)) this.page.changeSettings({ solved: [...solved, name] });
    return update;
  }

  standIn(): VNode | null {
    const leave = (): unknown => this.page.go({ mode: 'puzzles', seed: this.page.seed.peek() });
    return this.#exercise.value ? null : (
      <div class="panel stand-in">
        <SolverProgress solver={this.solver} doing="Searching" onCancel={leave} />
      </div>
    );
  }

  aside(): VNode | null {
    return this.#exercise.value && <ExercisePanel exercise={this.#exercise.value} practice={this} />;
  }

  override perform(action: InputAction, press: KeyPress): boolean {
    if (action !== 'undo') return super.perform(action, press);
    this.rewind(-1);
    return true;
  }

  changeSeed(seed: string): void {
    const { run, fight, grade: typed } = this.#destination.parameters ?? {};
    const grade = GRADES.find((name) => name === typed) ?? DEFAULT_GRADE;
    // A room or a way out comes from a dungeon, so there a seed names another dungeon.
    this.page.go(run || fight ? { mode: 'play', seed } : puzzleAt(seed, grade));
  }

  place(): Place | null {
    const exercise = this.#exercise.peek();
    return exercise && { destination: this.#destination, link: exercise.link, source: exercise.source };
  }

  /** Keeps the commands before `end`, which counts as in `slice`. The first call opens the exercise. */
  rewind(end: number, exercise = this.#exercise.peek()): Promise<void> {
    this.#epoch++;
    return this.#tasks.run(async () => {
      if (!exercise || this.isClosed) return;
      const kept = this.commands.peek().slice(0, end);
      const opened = await this.page.connection.call(({ practice }) => practice.open(exercise.start, kept));
      if (this.isClosed) return;
      if (!opened.ok) return this.#giveUp(opened.reason);
      batch(() => {
        this.#exercise.value = exercise;
        this.#history.value = this.#history.peek().slice(0, end);
        this.show({ patch: opened.value.patch, cues: [] });
        this.display.replaceLog(opened.value.log);
      });
    });
  }

  /** Shows the solver's line. With Show search, a room's search is replayed first. */
  async demonstrate(exercise: Exercise): Promise<void> {
    const { line, trace } = await this.adviser.solution(exercise);
    if (!line) return;
    if (!trace || !this.isTraced) return this.#playLine(line);
    await this.rewind(0);
    if (!this.isClosed) this.searchShow.show(trace, () => this.#playLine(line));
  }

  /** Plays from the start, until the line ends or the player takes over. */
  async #playLine(line: readonly Command[]): Promise<void> {
    const [restarted, epoch] = [this.rewind(0), this.#epoch];
    await restarted;
    for (const command of line) {
      await Promise.all([new Promise((resolve) => setTimeout(resolve, PAUSE_MS)), this.page.board.settled()]);
      if (epoch !== this.#epoch || this.isClosed) return;
      await this.#play(command, true);
    }
  }

  /** Any command can be undone here, not only a step. A room that the solver has helped with adds no mark to the card. */
  protected override show({ patch, cues }: Update): void {
    const status = patch.status ?? this.view?.status;
    const canUndo = this.#history.peek().length > 0;
    const unearned = !this.isOwnWork.peek() && { card: this.view?.card };
    super.show({ patch: { ...patch, ...unearned, status: status && { ...status, canUndo } }, cues });
  }

  async #open(): Promise<void> {
    const loaded = await attemptAsync(async () => loadExercise(this, this.#destination));
    if (this.isClosed) return;
    if (!loaded.ok) return this.#giveUp(loaded.reason);
    const exercise = loaded.value;
    await this.rewind(0, exercise);
    if (this.isClosed) return;
    if (exercise.isUnproved) this.adviser.check(exercise.start);
    const isLineAsked = exercise.kind === 'room' && this.#destination.parameters?.show === 'line';
    if (exercise.kind === 'episode' || (isLineAsked && !exercise.lacksLine)) this.demonstrate(exercise);
  }

  #giveUp(reason: string): Promise<void> {
    const { page } = this;
    return page.giveUp({ mode: 'puzzles', seed: page.seed.peek() }, `That cannot be opened. ${reason}`);
  }

  #ask<Answer>(question: (run: Remote<Questions>) => Promise<Answer>): Promise<Answer> {
    return this.page.connection.call(({ practisedRun }) => question(practisedRun));
  }

  #play(command: Command, isShown: boolean): Promise<Result<Update>> {
    return this.#tasks.run(async () => {
      const update = await this.page.connection.call(({ practice }) => practice.send(command));
      if (!update.ok || this.isClosed) return update;
      batch(() => {
        this.#history.value = [...this.#history.peek(), { command, isShown }];
        this.show(update.value);
      });
      return update;
    });
  }
}
