import type { JSX } from 'preact';
import { PACES, type Transport } from '../../../../client/transport';
import type { Page } from '../../../page/mode';
import { ActionButton } from '../../../parts/widgets/action-button';
import { Icon } from '../../../parts/widgets/icon';
import { numberText } from '../explanation';
import { Slider } from './controls';

interface TransportBarProps {
  readonly page: Page;
  readonly transport: Transport;
  readonly length: number;
}

export function TransportBar({ page, transport, length }: TransportBarProps): JSX.Element {
  const { position, isPlaying } = transport.playhead;
  const pace = transport.pace.value;
  const progress = `${numberText(position.value)} / ${numberText(length)}`;
  return (
    <div class="transport">
      <div class="transport-buttons">
        <button type="button" class="quiet" aria-label="To the start" onClick={() => transport.goTo(0)}>
          <Icon name="toStart" />
        </button>
        <ActionButton page={page} action="replayBack" icon="back" />
        <ActionButton
          page={page}
          action="playReplay"
          icon={isPlaying.value ? 'pause' : 'play'}
          pressed={isPlaying.value}
        />
        <ActionButton page={page} action="replayForward" icon="forward" />
        <button type="button" class="quiet" aria-label="To the end" onClick={() => transport.goTo(length)}>
          <Icon name="toEnd" />
        </button>
        <span class="muted progress">{progress}</span>
      </div>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={progress}
        max={length}
        value={position.value}
        onInput={(event) => transport.goTo(event.currentTarget.valueAsNumber)}
      />
      <Slider
        label="Pace"
        stops={PACES}
        value={pace}
        text={pace === Infinity ? 'instant' : `${numberText(pace)}/s`}
        onSlide={(wanted) => transport.setPace(wanted)}
      />
    </div>
  );
}
