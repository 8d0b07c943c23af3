import type { JSX } from 'preact';
import { LAST_DEPTH } from '../../../shared/content/regions';
import { terrainAt } from '../../../shared/grid/cells';
import type { Forecast } from '../../../shared/protocol/queries';
import { lossOf, type View } from '../../../shared/protocol/view';
import { entryFor } from '../../parts/content/entries';
import { choicesUnderfoot } from '../choices';
import { cornerWarning } from '../corner-warning';
import type { PlayProps } from '../play-screen';
import type { PlayState } from '../play-state';
import type { LogLine } from '../run-display';
import { foesBehindDoor } from '../surroundings';

interface Message {
  readonly text: string;
  /** What a screen reader is given, if that is longer. */
  readonly spoken?: string;
  /** The class that colours it. */
  readonly tone?: 'bad' | 'accent';
}

function objectiveOf({ status, floor, reach }: View): string {
  if (status.turnsLeft !== undefined) return 'Kill every enemy without taking damage.';
  if (status.threatened) return reach.length > 1 ? 'Move if you like, then act or wait.' : 'Act or wait.';
  return status.stairsOpen || floor.depth < LAST_DEPTH ? 'Reach the stairs down.' : 'Kill the guardian.';
}

/** The answer to what is pointed at, or else what the player should do next. */
function lineFor(state: PlayState, view: View, forecast: Forecast | undefined): Message | null {
  const isCornered = forecast?.cornered === true;
  const [{ preview }, tool] = [state.answer.value, state.tool.value];
  if (preview?.ok) {
    const { brief, summary, fatal, harm } = preview.value;
    const again =
      state.question.value.by === 'firstTap' || state.unaimedItem ? ' Press again to confirm.' : '';
    const tone = fatal || harm > 0 ? 'bad' : undefined;
    return { text: brief + again, spoken: summary + again, tone };
  }
  if (preview) return { text: preview.reason, tone: 'accent' };
  if (state.tip.value || state.pickedWare.value) return null;
  if (tool) {
    const { title } = tool.action ? entryFor('action', tool.action) : entryFor('item', tool.item ?? '');
    return { text: `${title}: choose a target.` };
  }
  if (state.isExamining.value) return { text: 'Examine: choose a cell.' };
  if (view.marks.some(({ cells }) => cells.includes(view.hero.cell)) && !view.status.ending) {
    // The warning about being cornered already says what a wait costs.
    const outcome = forecast && forecast.health <= 0 ? 'die' : `take ${lossOf(view.hero, view)} damage`;
    const cost = isCornered ? '' : ` If you wait, you ${outcome}.`;
    return { text: `You are on a marked cell.${cost}`, tone: 'bad' };
  }
  if (view.status.threatened) return isCornered ? { text: objectiveOf(view) } : null;
  if (choicesUnderfoot(view).length > 0)
    return {
      text: `Point at what the ${terrainAt(view.cells, view.hero.cell).name} offers to read about it, or walk on.`,
    };
  const waiting = foesBehindDoor(view).map(({ kind }) => entryFor('unit', kind).title);
  return waiting.length > 0
    ? { text: `Inside: ${waiting.join(', ')}. The doors stay shut until they are dead.` }
    : null;
}

/** The last turn's latest warning, unless good news such as a kill has overtaken it. */
function newsIn(log: readonly LogLine[], { status }: View): string | undefined {
  const latest = log.findLast(({ tone }) => tone === 'warning' || tone === 'good');
  return latest?.tone === 'warning' && latest.turn >= status.turn - 1 ? latest.text : undefined;
}

/** The line above the actions: the answer to what is pointed at, or else the news of the last turn, or else the objective. */
export function PreviewLine({ screen: { state, display, hoverPreview }, view }: PlayProps): JSX.Element {
  const forecast = hoverPreview.forecast.value;
  const line = lineFor(state, view, forecast);
  const aside = state.tip.value ?? state.pickedWare.value ?? newsIn(display.log.value, view);
  return (
    <div class="stack preview-line">
      <div class="preview-text" role="status">
        {line && (
          <p class={`shaded ${forecast?.cornered ? 'bad' : (line.tone ?? '')}`}>
            {forecast?.cornered && <b>{cornerWarning(forecast, view, state.preview !== undefined)} </b>}
            <span aria-hidden={line.spoken ? true : undefined}>{line.text}</span>
            {line.spoken && <span class="spoken">{line.spoken}</span>}
          </p>
        )}
      </div>
      {!line && (
        <p class={aside ? 'shaded' : 'shaded muted'} aria-hidden={Boolean(aside)}>
          {aside ?? objectiveOf(view)}
        </p>
      )}
    </div>
  );
}
