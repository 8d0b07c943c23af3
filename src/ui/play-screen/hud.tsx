import type { JSX } from 'preact';
import { Button } from '../parts/widgets/buttons';
import { SearchLegend } from '../parts/widgets/search-legend';
import { choicesUnderfoot } from './choices';
import type { PlayProps } from './controls';
import type { HoverPreview } from './hover-preview';
import { ActionBar } from './panels/action-bar';
import { Examination } from './panels/examination';
import { EnterButtons, OmenButtons } from './panels/offers';
import { PreviewLine } from './panels/preview-line';
import { RunPanels } from './panels/run-panels';
import { Wares } from './panels/wares';
import { cellInQuestion } from './play-state';
import type { LogLine } from './run-display';
import type { Session } from './session';

interface HudProps extends PlayProps {
  readonly log: readonly LogLine[];
  readonly hoverPreview: HoverPreview;
  readonly session: Session;
  /** Opens the ending again. */
  readonly onPrompt: () => void;
}

/** The panels of a game that is being played. */
export function Hud({ log, hoverPreview, session, onPrompt, ...parts }: HudProps): JSX.Element {
  const { page, view, state, controls } = parts;
  const { searched, forecast } = hoverPreview;
  const { ending, threatened } = view.status;
  // During a fight, offers are shown only when the player asks for them.
  const isOffering = !ending && (!threatened || controls.timesAsked.value > 0);
  // The omens give way to wares, or a press that missed Buy could leave the floor.
  const hasWares = isOffering && choicesUnderfoot(view).length > 0;
  const { preview } = state.answer;
  return (
    <RunPanels
      page={page}
      view={view}
      log={log}
      preview={preview?.ok ? preview.value : undefined}
      pointed={cellInQuestion(state)}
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
            <Button label="Show the ending" class="primary" onClick={onPrompt} />
          )}
          {isOffering && <EnterButtons {...parts} />}
          {isOffering && !hasWares && <OmenButtons {...parts} />}
        </>
      }
    >
      {hasWares && <Wares {...parts} />}
      {!ending && <PreviewLine {...parts} log={log} forecast={forecast.value} />}
      {!ending && <ActionBar {...parts} />}
    </RunPanels>
  );
}
