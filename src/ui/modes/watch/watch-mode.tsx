import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { InputAction } from '../../../input/actions';
import type { Gestures } from '../../../input/pointer';
import type { RunSummary } from '../../../shared/protocol/library';
import type { Place, WatchDestination } from '../../page/destination';
import type { Mode, Page } from '../../page/mode';
import { linkTo, ON_WORKSHOP_MAP } from '../../page/routes';
import { EndingDialog } from '../../play-screen/ending';
import { RunPanels } from '../../play-screen/panels/run-panels';
import { RunScreen } from '../../play-screen/run-screen';
import { Playback } from './playback';
import { RecordingBar, SPEEDS } from './recording-bar';

/** A recording on show, through the same display and panels as live play. */
export class WatchMode extends RunScreen implements Mode {
  readonly scope = 'watch';
  readonly gestures: Gestures = {
    hover: ({ cell }) => this.state.glance(cell),
    tap: ({ cell }) => this.state.glance(cell),
  };
  readonly #destination: WatchDestination;
  readonly #playback = signal<Playback | null>(null);
  #run?: RunSummary;

  readonly Panels = (): JSX.Element | null => {
    const [view, playback] = [this.display.view.value, this.#playback.value];
    if (!view || !playback) return null;
    return (
      <RunPanels screen={this} view={view}>
        <RecordingBar screen={this} playhead={playback} view={view} onEnding={() => this.#showEnding()} />
      </RunPanels>
    );
  };

  constructor(page: Page, destination: WatchDestination) {
    super(page);
    this.#destination = destination;
    this.#open(destination);
  }

  home(): null {
    return null;
  }

  perform(action: InputAction): boolean {
    const [playback, { view }] = [this.#playback.peek(), this];
    if (!playback || !view) return false;
    const speed = playback.pace.peek();
    if (action === 'playOrPause') playback.toggle();
    // A recording has no cell cursor, so the keys that would move it step too.
    else if (action === 'nextStep' || action === 'cursorRight') playback.step(1);
    else if (action === 'previousStep' || action === 'cursorLeft') playback.step(-1);
    else if (action === 'faster') playback.setPace(SPEEDS.find((other) => other > speed) ?? speed);
    else if (action === 'slower') playback.setPace(SPEEDS.findLast((other) => other < speed) ?? speed);
    else return this.look(action, view);
    return true;
  }

  changeSeed(seed: string): void {
    this.page.go({ mode: 'play', seed });
  }

  place(): Place | null {
    const destination = { ...this.#destination, from: this.page.address.tab.watched };
    if (this.#run?.isMap) return { destination, link: ON_WORKSHOP_MAP, source: { run: this.#run.id } };
    return this.#playback.peek() && { destination, link: linkTo(destination), source: {} };
  }

  async #open({ run, from }: WatchDestination): Promise<void> {
    const { position = 0, pace = 1, isPlaying = true } = from?.run === run ? from : {};
    const page = this.page;
    const [steps, { runs }] = await page.connection.call(({ library }) =>
      Promise.all([library.steps(run), library.list()]),
    );
    if (this.isClosed) return;
    if (!steps.ok) {
      const text = `The recording cannot be shown. ${steps.reason}`;
      return page.giveUp({ mode: 'start', seed: page.seed.peek() }, text);
    }
    this.#run = runs.find(({ id }) => id === run);
    const playback = new Playback(steps.value, this.display, page.board);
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
    const [{ page, view }, run] = [this, this.#run];
    if (!view?.status.ending || !run) return;
    const standing = await page.connection.call(({ library }) => library.standingOf(run));
    if (!this.isClosed) page.openDialog(<EndingDialog screen={this} run={run} standing={standing} />);
  }
}
