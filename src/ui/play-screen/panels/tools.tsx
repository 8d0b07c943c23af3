import type { JSX } from 'preact';
import type { InputAction } from '../../../input/actions';
import type { View } from '../../../shared/protocol/view';
import { entryFor } from '../../parts/content/entries';
import { ActionButton } from '../../parts/widgets/action-button';
import { Button } from '../../parts/widgets/buttons';
import type { IconName } from '../../parts/widgets/icon';
import { choicesUnderfoot, isOnStairs } from '../choices';
import type { RunScreen } from '../run-screen';
import { hasRoomForStrike } from './action-bar';
import { isDrawerOpen } from './run-panels';

/** The top of the menu during a game. It has the buttons that the HUD has no room for. */
export function Tools({ screen: { page, state, view, controls } }: { screen: RunScreen }): JSX.Element {
  const { minimap, forecast } = page.settings.value;
  const tool = (action: InputAction, icon: IconName, caption: string, isOn?: boolean): JSX.Element => (
    <ActionButton page={page} action={action} icon={icon} caption={caption} pressed={isOn} />
  );
  const playTools = (view: View): JSX.Element => (
    <>
      {tool('examine', 'examine', 'Examine')}
      {tool('forecast', 'forecast', 'Forecast', forecast)}
      {tool('details', 'details', 'Previews in full', state.isDetailed.value)}
      {!hasRoomForStrike(view) &&
        tool('action1', 'strike', entryFor('action', view.hero.actions[0].name).title)}
      {view.status.threatened &&
        view.status.stairsOpen &&
        tool('stairs', 'stairs', isOnStairs(view) ? 'Descend' : 'Stairs')}
      {view.status.threatened &&
        choicesUnderfoot(view).length > 0 &&
        tool('choices', 'shard', 'Look underfoot')}
    </>
  );
  return (
    <div class="grid tools" role="toolbar" aria-label="Tools">
      {tool('drawer', 'foes', 'Enemies and view', isDrawerOpen.value)}
      {tool('minimap', 'map', 'Map', minimap)}
      {tool('log', 'log', 'Log')}
      {tool('inventory', 'pack', 'Pack')}
      {view && controls && !view.status.ending && playTools(view)}
      <Button icon="workshop" class="action" onClick={page.switchMode}>
        <span>Workshop</span>
      </Button>
    </div>
  );
}
