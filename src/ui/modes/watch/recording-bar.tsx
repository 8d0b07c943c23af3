import type { JSX } from 'preact';
import type { Playhead } from '../../../client/playhead';
import { latestTurn } from '../../../shared/score';
import { endingText } from '../../parts/library/wording';
import { ActionButton } from '../../parts/widgets/action-button';
import { Button } from '../../parts/widgets/buttons';
import type { RunProps } from '../../play-screen/run-screen';
import './recording-bar.css';

export const SPEEDS = [0.5, 1, 2, 4, 8, 16];

interface BarProps extends RunProps {
  readonly playhead: Playhead;
  readonly onEnding: () => void;
}

export function RecordingBar({ screen: { page }, playhead, view, onEnding }: BarProps): JSX.Element {
  const [position, isPlaying] = [playhead.position.value, playhead.isPlaying.value];
  const [{ ending }, turn] = [view.status, latestTurn(view.status)];
  return (
    <section class="panel recording-bar" aria-label="Recording">
      {ending && (
        <div class="field">
          <p class={ending.result === 'won' ? 'good' : 'bad'} role="status">
            {endingText({ ending, canResume: false })}
          </p>
          <Button label="Ending" onClick={onEnding} />
        </div>
      )}
      <input
        type="range"
        aria-label="Seek"
        aria-valuetext={`Step ${position} of ${playhead.length}: floor ${view.floor.depth}, turn ${turn}`}
        min={0}
        max={playhead.length}
        value={position}
        onInput={(event) => playhead.stopAt(event.currentTarget.valueAsNumber)}
      />
      <div class="field">
        <div class="beside">
          <ActionButton page={page} action="previousStep" icon="toStart" />
          <Button
            icon={isPlaying ? 'pause' : 'play'}
            class="primary"
            aria-label={isPlaying ? 'Pause' : 'Play'}
            onClick={() => page.perform('playOrPause')}
          />
          <ActionButton page={page} action="nextStep" icon="toEnd" />
        </div>
        <span class="muted">Turn {turn}</span>
        <div class="beside">
          <select
            aria-label="Speed"
            value={playhead.pace.value}
            onChange={(event) => playhead.setPace(Number(event.currentTarget.value))}
          >
            {SPEEDS.map((speed) => (
              <option key={speed} value={speed}>
                {speed}×
              </option>
            ))}
          </select>
          <Button label="Runs" onClick={() => page.openDialog('runs')} />
        </div>
      </div>
    </section>
  );
}
