import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { SolverClient } from '../../../client/solver-client';
import type { InputAction } from '../../../input/actions';
import type { KeyPress } from '../../../input/keyboard';
import type { Gestures } from '../../../input/pointer';
import { DEFAULT_GRADE, GRADES } from '../../../shared/protocol/puzzle';
import type { View } from '../../../shared/protocol/view';
import { attemptAsync } from '../../../shared/refusal';
import type { Mode, Page } from '../../page/mode';
import { puzzleAt } from '../../page/puzzle-links';
import { SolverProgress } from '../../parts/solver/solver-progress';
import { listenForSound } from '../../parts/sound/sound';
import { ChoiceDialog } from '../../play-screen/choice-dialog';
import { choicesHere } from '../../play-screen/choices';
import { CommandQueue } from '../../play-screen/command-queue';
import { Controls } from '../../play-screen/controls';
import { LogDialog, PackDialog } from '../../play-screen/dialogs';
import { HoverPreview } from '../../play-screen/hover-preview';
import { Hud } from '../../play-screen/hud';
import { AT_REST, refuse } from '../../play-screen/play-state';
import { Adviser } from './adviser';
import { type Exercise, loadExercise, type PuzzleDestination } from './exercise';
import { ExercisePanel } from './exercise-panel';
import { LineShow } from './line-show';
import { Practice } from './practice';
import './puzzle.css';

/** A lesson, a puzzle, a room's fight or a run's last way out, played with a run's own controls and HUD. */
export class PuzzleMode implements Mode {
  readonly scope = 'play';
  readonly gestures: Gestures;
  readonly #page: Page;
  readonly #solver = new SolverClient();
  readonly #exercise = signal<Exercise | null>(null);
  readonly #state = signal(AT_REST);
  readonly #practice: Practice;
  readonly #adviser: Adviser;
  readonly #lineShow: LineShow;
  readonly #hoverPreview: HoverPreview;
  readonly #controls: Controls;
  readonly #closers: (() => void)[];
  /** The workshop has it open already, with its undo history. */
  readonly #isPainted: boolean;
  #isClosed = false;

  readonly Panels = (): JSX.Element => {
    const [page, solver, practice, exercise] = [
      this.#page,
      this.#solver,
      this.#practice,
      this.#exercise.value,
    ];
    if (!exercise) {
      return (
        <div class="panel preparing">
          <SolverProgress solver={solver} doing="Searching" onCancel={() => this.#leave()} />
        </div>
      );
    }
    return (
      <Hud
        page={page}
        display={practice.display}
        state={this.#state}
        forecast={this.#hoverPreview.forecast}
        searched={this.#hoverPreview.searched}
        controls={this.#controls}
        onPrompt={() => this.#showChoices()}
        brief={
          <ExercisePanel
            {...{ page, exercise, practice, solver }}
            adviser={this.#adviser}
            lineShow={this.#lineShow}
          />
        }
      />
    );
  };

  constructor(page: Page, destination: PuzzleDestination) {
    const [practice, state] = [new Practice(page), this.#state];
    const { display, questions: session } = practice;
    const queue = new CommandQueue({
      view: () => this.view,
      send: (command) => practice.send(command),
      // Even a death can be taken back, so nothing is asked. The queue takes the answer once it is idle.
      confirm: (_preview, proceed) => setTimeout(proceed),
      askForOmen: () => this.#showChoices(),
      onRefused: (reason) => {
        state.value = refuse(state.peek(), reason);
      },
      onDone: () => this.#rememberWin(),
    });
    this.#page = page;
    this.#isPainted = destination.painted !== undefined;
    this.#practice = practice;
    this.#adviser = new Adviser(page.board, this.#solver, practice);
    this.#lineShow = new LineShow(page, this.#solver, practice);
    this.#hoverPreview = new HoverPreview(page, session, display, state);
    this.#controls = new Controls({ page, session, display, state, queue });
    this.gestures = this.#controls.gestures;
    this.#closers = [
      listenForSound(page, display.view),
      display.view.subscribe((view) => view && this.#controls.commandDone(true)),
      ...[practice, queue, this.#adviser, this.#lineShow, this.#hoverPreview].map(
        (part) => () => part.close(),
      ),
    ];
    this.#open(destination);
  }

  /** What the player sees, for the browser's console and for tests. */
  get view(): View | null {
    return this.#practice.display.view.peek();
  }

  home(): ReturnType<Mode['home']> {
    return this.view && { grid: this.view.cells, cell: this.view.hero.cell };
  }

  perform(action: InputAction, press: KeyPress): boolean {
    const [page, view, { display }] = [this.#page, this.view, this.#practice];
    if (!view) return false;
    const toggle = (name: 'minimap' | 'forecast') => (): void =>
      page.changeSettings({ [name]: !page.settings.peek()[name] });
    const handlers: Partial<Record<InputAction, () => unknown>> = {
      undo: () => this.#practice.undo(),
      recentre: () => display.recentre(),
      minimap: toggle('minimap'),
      forecast: toggle('forecast'),
      log: () => page.openDialog(<LogDialog page={page} log={display.log.peek()} />),
      inventory: () => page.openDialog(<PackDialog page={page} view={view} controls={this.#controls} />),
      choices: () => this.#showChoices(),
    };
    handlers[action]?.();
    return action in handlers || (!view.status.ending && this.#controls.perform(action, press, view));
  }

  changeSeed(seed: string): void {
    const grade = GRADES.find((name) => name === this.#page.address.get('grade'));
    this.#page.go(puzzleAt(seed, grade ?? DEFAULT_GRADE));
  }

  isMapRun(): boolean {
    const exercise = this.#exercise.peek();
    return exercise !== null && exercise.link === undefined;
  }

  puzzleMap(): string | undefined {
    const exercise = this.#exercise.peek();
    return exercise?.kind === 'puzzle' && !this.#isPainted ? exercise.puzzle.linkText : undefined;
  }

  link(): string | undefined {
    return this.#exercise.peek()?.link;
  }

  close(): void {
    this.#isClosed = true;
    for (const close of this.#closers) close();
  }

  async #open(destination: PuzzleDestination): Promise<void> {
    const exercise = await attemptAsync(async () => loadExercise(this.#page, this.#solver, destination));
    if (this.#isClosed) return;
    const opened = exercise.ok ? await this.#practice.open(exercise.value.start) : exercise;
    if (this.#isClosed) return;
    if (!opened.ok) {
      await this.#leave();
      this.#page.notices.show({
        level: 'error',
        ofMode: true,
        text: `That cannot be opened. ${opened.reason}`,
      });
    } else if (exercise.ok) {
      const { value } = exercise;
      this.#exercise.value = value;
      if (value.kind === 'episode') this.#practice.demonstrate(value.line);
      if (value.kind === 'puzzle' && !value.isProved) this.#adviser.check(value.start);
      if (value.kind === 'room' && value.hasLine && destination.parameters?.show === 'line')
        this.#lineShow.play(value.start);
    }
  }

  #leave(): Promise<void> {
    return this.#page.go({ mode: 'puzzles', seed: this.#page.seed.peek() });
  }

  #rememberWin(): void {
    const [exercise, { solved }] = [this.#exercise.peek(), this.#page.settings.peek()];
    const isWon = this.view?.status.ending?.result === 'won' && this.#practice.isOwnWork.peek();
    if (isWon && exercise?.kind === 'puzzle' && !solved.includes(exercise.solvedName))
      this.#page.changeSettings({ solved: [...solved, exercise.solvedName] });
  }

  #showChoices(): void {
    const [page, view, { display }] = [this.#page, this.view, this.#practice];
    if (view && choicesHere(view).length > 0)
      page.openDialog(<ChoiceDialog page={page} view={display.view} controls={this.#controls} />);
  }
}
