import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { terrainAt } from '../../shared/grid/cells';
import type { Forecast } from '../../shared/protocol/queries';
import type { Route } from '../../shared/protocol/trace';
import type { View } from '../../shared/protocol/view';
import type { Page } from '../page/mode';
import { SearchLegend } from '../parts/widgets/search-legend';
import { choicesUnderfoot } from './choices';
import type { Controls } from './controls';
import { ActionBar, Tools } from './panels/action-bar';
import { EnterButtons } from './panels/enter-buttons';
import { Examination } from './panels/examination';
import { HintPanel } from './panels/hints';
import { OmenButtons } from './panels/omens';
import { PreviewLine } from './panels/preview-line';
import { RunPanels } from './panels/run-panels';
import { cellInQuestion, type PlayState } from './play-state';
import type { RunDisplay } from './run-display';
import './dialogs.css';

interface HudProps {
  readonly page: Page;
  readonly display: RunDisplay;
  readonly state: ReadonlySignal<PlayState>;
  readonly searched: ReadonlySignal<Route | null>;
  readonly forecast: ReadonlySignal<Forecast | undefined>;
  readonly controls: Controls;
  /** Opens the choices underfoot or the ending again. */
  readonly onPrompt: () => void;
  /** What is being practised. It takes the place of the hints, and tells of the ending itself. */
  readonly brief?: ComponentChildren;
  /** What can be done with the room that is just over. */
  readonly lastRoom?: (view: View) => ComponentChildren;
}

/** The panels of a run that is being played. */
export function Hud({
  page,
  display,
  state,
  searched,
  forecast,
  controls,
  onPrompt,
  brief,
  lastRoom,
}: HudProps): JSX.Element | null {
  const view = display.view.value;
  if (!view) return null;
  const { ending } = view.status;
  const { preview } = state.value.answer;
  const parts = { page, view, state: state.value, controls };
  return (
    <RunPanels
      page={page}
      view={view}
      log={display.log.value}
      preview={preview?.ok ? preview.value : undefined}
      pointed={cellInQuestion(state.value)}
      onPoint={(cell) => controls.glance(cell)}
      onPick={(cell) => controls.pickFromList(cell)}
      onPack={() => page.perform('inventory')}
      tools={<Tools {...parts} />}
      aside={<Examination {...parts} />}
      above={
        <>
          {lastRoom?.(view)}
          {brief ?? <HintPanel page={page} view={view} />}
          {page.address.showSearch.value && (
            <div class="panel">
              <SearchLegend route={searched.value} />
            </div>
          )}
        </>
      }
    >
      <div class="offers">
        {(ending ? !brief : choicesUnderfoot(view).length > 0) && (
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
