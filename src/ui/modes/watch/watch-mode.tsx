import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { InputAction } from '../../../input/actions';
import type { Gestures } from '../../../input/pointer';
import { NO_CELL } from '../../../shared/grid/grid';
import type { RunSummary } from '../../../shared/protocol/library';
import { restartOf } from '../../../shared/protocol/play';
import type { View } from '../../../shared/protocol/view';
import type { Place, WatchDestination } from '../../page/destination';
import type { Mode, Page } from '../../page/mode';
import { linkTo, ON_WORKSHOP_MAP } from '../../page/routes';
import { Lifetime } from '../../parts/lifetime';
import { listenForSound } from '../../parts/sound/sound';
import { EndingDialog } from '../../play-screen/ending';
import { performLooking } from '../../play-screen/looking';
import { RunPanels } from '../../play-screen/panels/run-panels';
import { Tools } from '../../play-screen/panels/tools';
import { RunDisplay } from '../../play-screen/run-display';
import { Playback } from './playback';
import { RecordingBar, SPEEDS } from './recording-bar';

/** A recording on show, through the same display and panels as live play. */
export class WatchMode extends Lifetime implements Mode {
  readonly scope = 'watch';
  readonly gestures: Gestures = {
    hover: ({ cell }) => this.#point(cell),
    tap: ({ cell }) => this.#point(cell),
  };
  readonly #pointed = signal(NO_CELL);
  readonly #page: Page;
  readonly #destination: WatchDestination;
  readonly #display: RunDisplay;
  readonly #playback = signal<Playback | null>(null);
  #run?: RunSummary;

  readonly Panels = (): JSX.Element | null => {
    const [page, view, playback] = [this.#page, this.#display.view.value, this.#playback.value];
    if (!view || !playback) return null;
    return (
      <RunPanels
        page={page}
        view={view}
        log={this.#display.log.value}
        pointed={this.#pointed.value}
        onPoint={(cell) => this.#point(cell)}
      >
        <RecordingBar page={page} playhead={playback} view={view} onEnding={() => this.#showEnding()} />
      </RunPanels>
    );
  };

  readonly Tools = (): JSX.Element => <Tools page={this.#page} />;

  constructor(page: Page, destination: WatchDestination) {
    super();
    this.#page = page;
    this.#destination = destination;
    this.#display = new RunDisplay(page.board);
    this.onClose(listenForSound(page, this.#display.view));
    this.#open(destination);
  }

  /** What the player saw, for the browser's console and for tests. */
  get view(): View | null {
    return this.#display.view.peek();
  }

  home(): null {
    return null;
  }

  perform(action: InputAction): boolean {
    const playback = this.#playback.peek();
    if (!playback) return false;
    const speed = playback.pace.peek();
    if (action === 'playOrPause') playback.toggle();
    // A recording has no cell cursor, so the keys that would move it step too.
    else if (action === 'nextStep' || action === 'cursorRight') playback.step(1);
    else if (action === 'previousStep' || action === 'cursorLeft') playback.step(-1);
    else if (action === 'faster') playback.setPace(SPEEDS.find((other) => other > speed) ?? speed);
    else if (action === 'slower') playback.setPace(SPEEDS.findLast((other) => other < speed) ?? speed);
    else return performLooking(action, this.#page, this.#display);
    return true;
  }

  changeSeed(seed: string): void {
    this.#page.go({ mode: 'play', seed });
  }

  place(): Place | null {
    const destination = { ...this.#destination, from: this.#page.address.tab.watched };
    if (this.#run?.isMap) return { destination, link: ON_WORKSHOP_MAP, source: { run: this.#run.id } };
    return this.#playback.peek() && { destination, link: linkTo(destination), source: {} };
  }

  #point(cell: number): void {
    this.#pointed.value = cell;
  }

  async #open({ run, from }: WatchDestination): Promise<void> {
    const { position = 0, pace = 1, isPlaying = true } = from?.run === run ? from : {};
    const page = this.#page;
    const [steps, { runs }] = await page.connection.call(({ library }) =>
      Promise.all([library.steps(run), library.list()]),
    );
    if (this.isClosed) return;
    if (!steps.ok) {
      const text = `The recording cannot be shown. ${steps.reason}`;
      return page.giveUp({ mode: 'start', seed: page.seed.peek() }, text);
    }
    this.#run = runs.find(({ id }) => id === run);
    const playback = new Playback(steps.value, this.#display, page.board);
    playback.setPace(pace);
    this.#playback.value = playback;
    playback.seek(position);
    if (isPlaying) playback.play(undefined, pace);
    else this.#showEnding();
    const stopRemembering = effect(() => {
      const { position, isPlaying } = playback;
      page.address.remember({
        watched: { run, position: position.value, pace: playback.pace.value, isPlaying: isPlaying.value },
      });
    });
    // In this order, so that the recording is returned to as it was left: playing or paused.
    this.onClose(stopRemembering, () => playback.pause());
  }

  /** If the step on show is the one that ended the run, opens the dialog that its player saw. */
  async #showEnding(): Promise<void> {
    const [page, view, run] = [this.#page, this.view, this.#run];
    const ending = view?.status.ending;
    if (!ending || !run) return;
    const standing = await page.connection.call(({ library }) => library.standingOf(run));
    if (this.isClosed) return;
    page.openDialog(
      <EndingDialog
        page={page}
        view={view}
        ending={ending}
        log={this.#display.log.peek()}
        run={run}
        standing={standing}
        onRestart={() => page.go({ mode: 'play', ...restartOf(run) })}
      />,
    );
  }
}
