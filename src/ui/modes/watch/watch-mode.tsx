import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Transport } from '../../../client/transport';
import type { InputAction } from '../../../input/actions';
import type { Gestures } from '../../../input/pointer';
import { NO_CELL } from '../../../shared/grid/grid';
import { restartOf } from '../../../shared/protocol/play';
import type { View } from '../../../shared/protocol/view';
import { latestTurn } from '../../../shared/score';
import type { Destination, Mode, Page } from '../../page/mode';
import { outcomeOf } from '../../parts/library/wording';
import { listenForSound } from '../../parts/sound/sound';
import { ActionButton } from '../../parts/widgets/action-button';
import { Icon } from '../../parts/widgets/icon';
import { EndingDialog } from '../../play-screen/ending';
import { RunPanels } from '../../play-screen/panels/run-panels';
import { RunDisplay } from '../../play-screen/run-display';
import { Playback } from './playback';
import '../../parts/library/library.css';

type WatchDestination = Extract<Destination, { mode: 'watch' }>;

const SPEEDS = [0.5, 1, 2, 4, 8, 16];

/** A recording on show, through the same display and panels as live play. */
export class WatchMode implements Mode {
  readonly scope = 'watch';
  readonly gestures: Gestures = {
    hover: ({ cell }) => this.#point(cell),
    tap: ({ cell }) => this.#point(cell),
  };
  readonly #pointed = signal(NO_CELL);
  readonly #page: Page;
  readonly #destination: WatchDestination;
  readonly #display: RunDisplay;
  readonly #transport = signal<Transport | null>(null);
  readonly #silence: () => void;
  #stopRemembering = (): void => {};
  #isClosed = false;
  #isMapRun = false;

  readonly Panels = (): JSX.Element | null => {
    const [view, transport] = [this.#display.view.value, this.#transport.value];
    if (!view || !transport) return null;
    return (
      <RunPanels
        page={this.#page}
        view={view}
        log={this.#display.log.value}
        pointed={this.#pointed.value}
        onPoint={(cell) => this.#point(cell)}
      >
        <Controls page={this.#page} transport={transport} view={view} onEnding={() => this.#showEnding()} />
      </RunPanels>
    );
  };

  constructor(page: Page, destination: WatchDestination) {
    this.#page = page;
    this.#destination = destination;
    this.#display = new RunDisplay(page.board);
    this.#silence = listenForSound(page, this.#display.view);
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
    const transport = this.#transport.peek();
    if (!transport) return false;
    const speed = transport.pace.peek();
    if (action === 'playOrPause') transport.toggle();
    // A recording has no cell cursor, so the keys that would move it step too.
    else if (action === 'nextStep' || action === 'cursorRight') transport.step(1);
    else if (action === 'previousStep' || action === 'cursorLeft') transport.step(-1);
    else if (action === 'faster') transport.setPace(SPEEDS.find((other) => other > speed) ?? speed);
    else if (action === 'slower') transport.setPace(SPEEDS.findLast((other) => other < speed) ?? speed);
    else if (action === 'recentre') this.#display.recentre();
    else return false;
    return true;
  }

  changeSeed(seed: string): void {
    this.#page.go({ mode: 'play', seed });
  }

  here(): WatchDestination | null {
    return this.#transport.peek() && { ...this.#destination, from: this.#page.address.tab.watched };
  }

  isMapRun(): boolean {
    return this.#isMapRun;
  }

  close(): void {
    this.#isClosed = true;
    this.#stopRemembering();
    this.#transport.peek()?.playhead.pause();
    this.#silence();
  }

  #point(cell: number): void {
    this.#pointed.value = cell;
  }

  async #open({ run, from }: WatchDestination): Promise<void> {
    const { position = 0, pace = 1, isPlaying = true } = from?.run === run ? from : {};
    const [page, display] = [this.#page, this.#display];
    const steps = await page.connection.call(({ library }) => library.steps(run));
    if (this.#isClosed) return;
    if (!steps.ok) {
      await page.go({ mode: 'start', seed: page.seed.peek() });
      const text = `The recording cannot be shown. ${steps.reason}`;
      page.notices.show({ level: 'error', ofMode: true, text });
      return;
    }
    const playback = new Playback(steps.value, {
      show: (update) => display.show(update),
      replaceLog: (entries) => display.replaceLog(entries),
      settled: () => page.board.settled(),
    });
    const transport = new Transport(playback, pace);
    this.#transport.value = transport;
    playback.seek(position);
    if (isPlaying) playback.play(undefined, pace);
    else this.#showEnding();
    this.#stopRemembering = effect(() => {
      const { position, isPlaying } = playback;
      page.address.remember({
        watched: { run, position: position.value, pace: transport.pace.value, isPlaying: isPlaying.value },
      });
    });
  }

  /** If the step on show is the one that ended the run, opens the dialog that its player saw. */
  async #showEnding(): Promise<void> {
    const [page, view] = [this.#page, this.view];
    const ending = view?.status.ending;
    if (!ending) return;
    const { runs } = await page.connection.call(({ library }) => library.list());
    const run = runs.find(({ id }) => id === this.#destination.run);
    const standing = run && (await page.connection.call(({ library }) => library.standingOf(run)));
    if (this.#isClosed || !run) return;
    this.#isMapRun = run.isMap;
    page.openDialog(
      <EndingDialog
        page={page}
        view={view}
        ending={ending}
        log={this.#display.log.peek()}
        isMapRun={run.isMap}
        run={run.id}
        standing={standing}
        onRestart={() => page.go({ mode: 'play', ...restartOf(run) })}
      />,
    );
  }
}

interface ControlsProps {
  readonly page: Page;
  readonly transport: Transport;
  readonly view: View;
  readonly onEnding: () => void;
}

function Controls({ page, transport, view, onEnding }: ControlsProps): JSX.Element {
  const { playhead } = transport;
  const [position, isPlaying] = [playhead.position.value, playhead.isPlaying.value];
  const [{ ending }, turn] = [view.status, latestTurn(view.status)];
  return (
    <section class="panel recording-bar" aria-label="Recording">
      {ending && (
        <div class="field">
          <p class={ending.result === 'won' ? 'good' : 'bad'} role="status">
            {outcomeOf({ ending, canResume: false })}
          </p>
          <button type="button" onClick={onEnding}>
            Ending
          </button>
        </div>
      )}
      <input
        type="range"
        aria-label="Seek"
        aria-valuetext={`Step ${position} of ${playhead.length}: floor ${view.floor.depth}, turn ${turn}`}
        min={0}
        max={playhead.length}
        value={position}
        onInput={(event) => transport.goTo(event.currentTarget.valueAsNumber)}
      />
      <div class="field">
        <div class="row">
          <ActionButton page={page} action="previousStep" icon="previous" />
          <button
            type="button"
            class="primary"
            aria-label={isPlaying ? 'Pause' : 'Play'}
            onClick={() => page.perform('playOrPause')}
          >
            <Icon name={isPlaying ? 'pause' : 'play'} />
          </button>
          <ActionButton page={page} action="nextStep" icon="next" />
        </div>
        <span class="muted">Turn {turn}</span>
        <div class="row">
          <select
            aria-label="Speed"
            value={transport.pace.value}
            onChange={(event) => transport.setPace(Number(event.currentTarget.value))}
          >
            {SPEEDS.map((speed) => (
              <option key={speed} value={speed}>
                {speed}×
              </option>
            ))}
          </select>
          <button type="button" onClick={() => page.openDialog('runs')}>
            Runs
          </button>
        </div>
      </div>
    </section>
  );
}
