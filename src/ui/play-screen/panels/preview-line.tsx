import type { JSX } from 'preact';
import type { Forecast } from '../../../shared/protocol/queries';
import { lossOf, type View } from '../../../shared/protocol/view';
import type { Page } from '../../page/mode';
import { entryFor } from '../../parts/content/entries';
import { ActionButton } from '../../parts/widgets/action-button';
import type { Controls } from '../controls';
import { cornerWarning } from '../corner-warning';
import { objectiveOf } from '../objective';
import { aimingOf, type PlayState, unaimedItemOf } from '../play-state';
import { foesBehindDoor } from '../surroundings';

interface PreviewLineProps {
  readonly page: Page;
  readonly view: View;
  readonly state: PlayState;
  readonly controls: Controls;
  /** What would follow the previewed command, or with none a wait. */
  readonly forecast: Forecast | undefined;
}

interface Message {
  readonly text: string;
  /** What a screen reader is given, if that is longer. */
  readonly spoken?: string;
  readonly tone?: 'harmful' | 'refused';
}

/** The answer to what is pointed at, or else what the player should do next. */
function lineFor(state: PlayState, view: View, isCornered: boolean): Message | null {
  const { stage, answer } = state;
  const [{ preview }, tool] = [answer, aimingOf(state)?.tool];
  if (preview?.ok) {
    const { brief, summary, fatal, harm } = preview.value;
    const again = stage.kind === 'confirming' || unaimedItemOf(state) ? ' Once more to do it.' : '';
    const tone = fatal || harm > 0 ? 'harmful' : undefined;
    return { text: brief + again, spoken: summary + again, tone };
  }
  if (preview) return { text: preview.reason, tone: 'refused' };
  if (state.tip) return null;
  if (tool) {
    const { title } = tool.action ? entryFor('action', tool.action) : entryFor('item', tool.item ?? '');
    return { text: `${title}: choose a target.` };
  }
  if (stage.kind === 'examining') return { text: 'Examine: choose a cell.' };
  if (view.marks.some(({ cells }) => cells.includes(view.hero.cell)) && !view.status.ending) {
    // The warning of a corner gives the wait's cost itself.
    const cost = isCornered ? '' : ` If you only wait, you take ${lossOf(view.hero, view)}.`;
    return { text: `You stand on a mark.${cost}`, tone: 'harmful' };
  }
  if (view.status.threatened) return { text: 'Move if you like, then act or wait.' };
  const waiting = foesBehindDoor(view).map(({ kind }) => entryFor('unit', kind).title);
  return waiting.length > 0
    ? { text: `Inside: ${waiting.join(', ')}. The doors stay shut until they are dead.` }
    : null;
}

/** It is always there, with room for a long line, so that pointing at the board does not move the view. */
export function PreviewLine({ page, view, state, controls, forecast }: PreviewLineProps): JSX.Element {
  const line = lineFor(state, view, forecast?.cornered === true);
  const { preview } = state.answer;

  return (
    <div class="panel preview-line">
      <div class="preview-text" role="status">
        {line && (
          <p class={forecast?.cornered ? 'harmful' : line.tone}>
            {forecast?.cornered && <b>{cornerWarning(forecast, view, preview?.ok === true)} </b>}
            <span aria-hidden={line.spoken ? true : undefined}>{line.text}</span>
            {line.spoken && <span class="spoken">{line.spoken}</span>}
          </p>
        )}
      </div>
      {!line && (
        <p class="muted" aria-hidden="true">
          {state.tip ?? `${objectiveOf(view).text}.`}
        </p>
      )}
      <ActionButton
        page={page}
        action="details"
        icon="details"
        tip="Tell the whole of each preview."
        pressed={controls.isDetailed.value}
        onTip={(tip) => controls.explain(tip)}
      />
    </div>
  );
}
