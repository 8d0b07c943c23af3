import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { terrainAt } from '../../shared/grid/cells';
import type { View } from '../../shared/protocol/view';
import type { Page } from '../page/mode';
import { SearchLegend } from '../parts/widgets/search-legend';
import { choicesUnderfoot } from './choices';
import type { Controls } from './controls';
import type { HoverPreview } from './hover-preview';
import { ActionBar, Tools } from './panels/action-bar';
import { EnterButtons } from './panels/enter-buttons';
import { Examination } from './panels/examination';
import { OmenButtons } from './panels/omens';
import { PreviewLine } from './panels/preview-line';
import { RunPanels } from './panels/run-panels';
import { cellInQuestion, type PlayState } from './play-state';
import type { LogLine } from './run-display';
import type { Session } from './session';
import './dialogs.css';

interface HudProps {
  readonly page: Page;
  readonly view: View;
  readonly log: ReadonlySignal<readonly LogLine[]>;
  readonly state: ReadonlySignal<PlayState>;
  readonly hoverPreview: HoverPreview;
  readonly controls: Controls;
  readonly session: Session;
  /** Opens the choices underfoot or the ending again. */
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
  const { ending } = view.status;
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
      onPack={() => page.perform('inventory')}
      tools={<Tools {...parts} />}
      aside={<Examination {...parts} />}
      above={
        <>
          {session.panels(view)}
          {page.address.showSearch.value && (
            <div class="panel">
              <SearchLegend route={searched.value} />
            </div>
          )}
        </>
      }
    >
      <div class="offers">
        {(ending ? session.endingDialog(view) : choicesUnderfoot(view).length > 0) && (
          <button type="button" class="primary" onClick={onPrompt}>
            {ending ? 'Show the ending' : `Look at the ${terrainAt(view.cells, view.hero.cell).name}`}
          </button>
        )}
        <EnterButtons page={page} view={view} controls={controls} />
        <OmenButtons page={page} view={view} controls={controls} />
      </div>
      {!ending && <PreviewLine {...parts} forecast={forecast.value} />}
      {!ending && <ActionBar {...parts} />}
    </RunPanels>
  );
}
