import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Command } from '../../../shared/protocol/commands';
import { DEFAULT_GRADE, GRADES } from '../../../shared/protocol/puzzle';
import type { Update } from '../../../shared/protocol/view';
import { attemptAsync, type Result } from '../../../shared/refusal';
import type { Place, PuzzleDestination } from '../../page/destination';
import type { Mode, Page } from '../../page/mode';
import { puzzleAt } from '../../page/puzzle-names';
import { SolverProgress } from '../../parts/solver/solver-progress';
import { PlayScreen } from '../../play-screen/play-screen';
import type { Screen, Session } from '../../play-screen/session';
import { Adviser } from './adviser';
import { type Exercise, loadExercise } from './exercise';
import { ExercisePanel } from './exercise-panel';
import { LineShow } from './line-show';
import { Practice } from './practice';
import './puzzle.css';

export function openPractice(page: Page, destination: PuzzleDestination): Mode {
  return new PlayScreen(page, (screen) => new PracticeSession(page, screen, destination));
}

/** A lesson, a puzzle, a room's fight or a run's last way out. None of them is saved. */
class PracticeSession implements Session {
  readonly questions: Session['questions'];
  readonly takeBack = (): unknown => this.#practice.undo();
  readonly #page: Page;
  readonly #destination: PuzzleDestination;
  readonly #exercise = signal<Exercise | null>(null);
  readonly #practice: Practice;
  readonly #adviser: Adviser;
  readonly #lineShow: LineShow;

  constructor(page: Page, screen: Screen, destination: PuzzleDestination) {
    this.#page = page;

    this.#destination = destination;
    this.#practice = new Practice(page, screen);
    this.#adviser = new Adviser(this.#practice);
    this.#lineShow = new LineShow(this.#practice);
    this.questions = this.#practice.questions;
    this.#open();
  }

  async send(command: Command): Promise<Result<Update>> {
    const update = await this.#practice.send(command);
    if (update.ok && update.value.patch.status?.ending?.result === 'won') this.#rememberWin();
    return update;
  }

  standIn(): VNode | null {
    return this.#exercise.value ? null : (
      <div class="panel preparing">
        <SolverProgress solver={this.#practice.solver} doing="Searching" onCancel={() => this.#leave()} />
      </div>
    );
  }

  panels(): VNode | null {
    const exercise = this.#exercise.value;
    const [practice, adviser, lineShow] = [this.#practice, this.#adviser, this.#lineShow];
    return (
      exercise && (
        <ExercisePanel exercise={exercise} practice={practice} adviser={adviser} lineShow={lineShow} />
      )
    );
  }

  endingDialog(): null {
    return null;
  }

  changeSeed(seed: string): void {
    const { run, fight, grade: typed } = this.#destination.parameters ?? {};
    const grade = GRADES.find((name) => name === typed) ?? DEFAULT_GRADE;
    // A room or a way out comes from a dungeon, so there a seed names another dungeon.
    this.#page.go(run || fight ? { mode: 'play', seed } : puzzleAt(seed, grade));
  }

  place(): Place | null {
    const [destination, exercise] = [this.#destination, this.#exercise.peek()];
    return exercise && { destination, link: exercise.link, source: exercise.source };
  }

  async #open(): Promise<void> {
    const loaded = await attemptAsync(async () => loadExercise(this.#practice, this.#destination));
    if (this.#practice.screen.isClosed) return;
    if (!loaded.ok) return this.#giveUp(loaded.reason);
    const exercise = loaded.value;
    const opened = await this.#practice.open(exercise.start);
    if (this.#practice.screen.isClosed) return;
    if (!opened.ok) return this.#giveUp(opened.reason);

    this.#exercise.value = exercise;
    if (exercise.kind === 'episode') this.#practice.demonstrate(exercise.line);
    if (exercise.kind === 'puzzle' && !exercise.isProved) this.#adviser.check(exercise.start);
    if (exercise.kind === 'room' && exercise.hasLine && this.#destination.parameters?.show === 'line')
      this.#lineShow.show(exercise.start);
  }

  #giveUp(reason: string): Promise<void> {
    const page = this.#page;
    return page.giveUp({ mode: 'puzzles', seed: page.seed.peek() }, `That cannot be opened. ${reason}`);
  }

  #leave(): Promise<void> {
    return this.#page.go({ mode: 'puzzles', seed: this.#page.seed.peek() });
  }

  #rememberWin(): void {
    const [exercise, { solved }] = [this.#exercise.peek(), this.#page.settings.peek()];
    if (
      exercise?.kind === 'puzzle' &&
      this.#practice.isOwnWork.peek() &&
      !solved.includes(exercise.solvedName)
    )
      this.#page.changeSettings({ solved: [...solved, exercise.solvedName] });
  }
}
