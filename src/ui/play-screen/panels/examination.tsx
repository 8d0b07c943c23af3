import type { JSX } from 'preact';
import { Icon } from '../../parts/widgets/icon';
import type { Controls } from '../controls';
import { isExamining, type PlayState } from '../play-state';

/** All that is known of a cell. A card that was asked for stays until it is closed; one shown in passing is short. */
export function Examination({ state, controls }: { state: PlayState; controls: Controls }): JSX.Element {
  const { preview, examination } = state.answer;
  const isDetailed = controls.isDetailed.value;
  const isAsked = isDetailed || isExamining(state);

  function close(): void {
    controls.isDetailed.value = false;
    controls.cancel();
  }

  return (
    <section class="examination" aria-label="Under the cursor" aria-live="polite" aria-atomic="true">
      {(examination || isAsked) && (
        <div class={isAsked ? 'panel description asked' : 'shaded description in-passing'}>
          <header>
            <h2>{examination?.title ?? 'Point at anything'}</h2>
            {isAsked && (
              <button type="button" class="quiet" aria-label="Close the card" onClick={close}>
                <Icon name="close" />
              </button>
            )}
          </header>
          {isDetailed && preview?.ok && (
            <p class="summary" aria-hidden="true">
              {preview.value.summary}
            </p>
          )}
          {examination?.lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      )}
    </section>
  );
}
