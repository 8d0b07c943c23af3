import type { JSX } from 'preact';
import { Button } from '../parts/widgets/buttons';
import { SearchLegend } from '../parts/widgets/search-legend';
import { choicesUnderfoot } from './choices';
import { ActionBar } from './panels/action-bar';
import { Examination } from './panels/examination';
import { EnterButtons, OmenButtons } from './panels/offers';
import { PreviewLine } from './panels/preview-line';
import { RunPanels } from './panels/run-panels';
import { Wares } from './panels/wares';
import type { PlayProps } from './play-screen';

/** The panels of a game that is being played. */
export function Hud(props: PlayProps): JSX.Element {
  const { screen, view } = props;
  const { ending, threatened } = view.status;
  // During a fight, offers are shown only when the player asks for them.
  const isOffering = !ending && (!threatened || screen.state.timesAsked.value > 0);
  // The omens give way to wares, or a press that missed Buy could leave the floor.
  const hasWares = isOffering && choicesUnderfoot(view).length > 0;
  return (
    <RunPanels
      {...props}
      aside={
        <>
          {screen.aside(view)}
          {screen.page.address.showSearch.value && (
            <div class="shaded">
              <SearchLegend route={screen.hoverPreview.searched.value} />
            </div>
          )}
          <Examination state={screen.state} />
        </>
      }
      offers={
        <>
          {ending && screen.openEnding && (
            <Button label="Show the ending" class="primary" onClick={() => screen.openEnding?.()} />
          )}
          {isOffering && <EnterButtons {...props} />}
          {isOffering && !hasWares && <OmenButtons {...props} />}
        </>
      }
    >
      {hasWares && <Wares {...props} />}
      {!ending && <PreviewLine {...props} />}
      {!ending && <ActionBar {...props} />}
    </RunPanels>
  );
}
