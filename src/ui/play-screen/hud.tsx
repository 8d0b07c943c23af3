import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { View } from '../../shared/protocol/view';
import type { Page } from '../page/mode';
import { SearchLegend } from '../parts/widgets/search-legend';
import { choicesUnderfoot } from './choices';
import type { Controls } from './controls';
import type { HoverPreview } from './hover-preview';
import { ActionBar } from './panels/action-bar';
import { EnterButtons } from './panels/enter-buttons';
import { Examination } from './panels/examination';
import { OmenButtons } from './panels/omens';
import { PreviewLine } from './panels/preview-line';
import { RunPanels } from './panels/run-panels';
import { Wares } from './panels/wares';
import { cellInQuestion, type PlayState } from './play-state';
import type { LogLine } from './run-display';
import type { Session } from './session';

interface HudProps {
  readonly page: Page;
  readonly view: View;
  readonly log: ReadonlySignal<readonly LogLine[]>;
  readonly state: ReadonlySignal<PlayState>;
  readonly hoverPreview: HoverPreview;
  readonly controls: Controls;
  readonly session: Session;
  /** Opens the ending again. */
  readonly onPrompt: () => void;
}

/** The panels of a game that is being played. */
export function Hud({
  page,
  view,
  log,
  state,
  hoverPreview,
  controls,
  session,
  onPrompt,
}: HudProps): JSX.Element {
  const { searched, forecast } = hoverPreview;
  const { ending, threatened } = view.status;
  // In a fight a cell is only ground, and its offer waits to be asked for.
  const isOffering = !ending && (!threatened || controls.timesAsked.value > 0);
  const { preview } = state.value.answer;
  const parts = { page, view, state: state.value, controls };
  return (
    <RunPanels
      page={page}
      view={view}
      log={log.value}
      preview={preview?.ok ? preview.value : undefined}
      pointed={cellInQuestion(state.value)}
      onPoint={(cell) => controls.glance(cell)}
      onPick={(cell) => controls.pickFromList(cell)}
      aside={
        <>
          {session.panels(view)}
          {page.address.showSearch.value && (
            <div class="shaded">
              <SearchLegend route={searched.value} />
            </div>
          )}
          <Examination {...parts} />
        </>
      }
      offers={
        <>
          {ending && session.endingDialog(view) && (
            <button type="button" class="primary" onClick={onPrompt}>
              Show the ending
            </button>
          )}
          {isOffering && <EnterButtons {...parts} />}
          {isOffering && <OmenButtons {...parts} />}
        </>
      }
    >
      {isOffering && choicesUnderfoot(view).length > 0 && <Wares {...parts} />}
      {!ending && <PreviewLine {...parts} log={log.value} forecast={forecast.value} />}
      {!ending && <ActionBar {...parts} />}
    </RunPanels>
  );
}
