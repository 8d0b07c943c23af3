import type { JSX } from 'preact';
import { PACES, type Playhead } from '../../../../client/playhead';
import type { Page } from '../../../page/mode';
import { ActionButton } from '../../../parts/widgets/action-button';
import { IconButton } from '../../../parts/widgets/buttons';
import { Slider } from '../../../parts/widgets/fields';
import { numberText } from '../explanation';

export function TransportBar({ page, playhead }: { page: Page; playhead: Playhead }): JSX.Element {
  const { position, isPlaying, length } = playhead;
  const pace = playhead.pace.value;
  const progress = `${numberText(position.value)} / ${numberText(length)}`;
  return (
    <div>
      <div class="transport-buttons">
        <IconButton icon="toStart" label="To the start" onClick={() => playhead.stopAt(0)} />
        <ActionButton page={page} action="replayBack" icon="back" />
        <ActionButton
          page={page}
          action="playReplay"
          icon={isPlaying.value ? 'pause' : 'play'}
          pressed={isPlaying.value}
        />
        <ActionButton page={page} action="replayForward" icon="forward" />
        <IconButton icon="toEnd" label="To the end" onClick={() => playhead.stopAt(length)} />
        <span class="small muted reading">{progress}</span>
      </div>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={progress}
        max={length}
        value={position.value}
        onInput={(event) => playhead.stopAt(event.currentTarget.valueAsNumber)}
      />
      <Slider
        label="Pace"
        stops={PACES}
        value={pace}
        text={pace === Infinity ? 'instant' : `${numberText(pace)}/s`}
        onSlide={(wanted) => playhead.setPace(wanted)}
      />
    </div>
  );
}
