import type { JSX } from 'preact';
import { IconButton } from '../../parts/widgets/buttons';
import type { PlayState } from '../play-state';

/** The rest of a short card is only read aloud. */
const LINES_IN_PASSING = 2;

/** The card that describes a cell. It is short for a cell that is only pointed at, and stays open if it was asked for. */
export function Examination({ state }: { state: PlayState }): JSX.Element {
  const [{ examination }, { preview }] = [state.answer.value, state];
  const isDetailed = state.isDetailed.value;
  const isAsked = isDetailed || state.isCardOpen;

  function close(): void {
    state.isDetailed.value = false;
    state.cancel();
  }

  return (
    <section class="examination" aria-label="Under the cursor" aria-live="polite" aria-atomic="true">
      {(examination || isAsked) && (
        <div class={isAsked ? 'panel small description asked' : 'shaded small description in-passing'}>
          <header class="field">
            <h2 class="accent">{examination?.title ?? 'Point at anything'}</h2>
            {isAsked && <IconButton icon="close" label="Close the card" onClick={close} />}
          </header>
          {isDetailed && preview && (
            <p class="summary" aria-hidden="true">
              {preview.summary}
            </p>
          )}
          {examination?.lines.map((line, place) => (
            <p key={line} class={isAsked || place < LINES_IN_PASSING ? undefined : 'spoken'}>
              {line}
            </p>
          ))}
        </div>
      )}
    </section>
  );
}
