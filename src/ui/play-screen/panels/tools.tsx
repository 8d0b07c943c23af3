import type { JSX } from 'preact';
import type { InputAction } from '../../../input/actions';
import type { View } from '../../../shared/protocol/view';
import { entryFor } from '../../parts/content/entries';
import { KeyCap } from '../../parts/widgets/action-button';
import { Button } from '../../parts/widgets/buttons';
import type { IconName } from '../../parts/widgets/icon';
import { choicesUnderfoot, isOnStairs } from '../choices';
import type { RunScreen } from '../run-screen';
import { hasRoomForStrike } from './action-bar';
import { isDrawerOpen } from './run-panels';

type Tool = readonly [action: InputAction, icon: IconName, caption: string, isOn?: boolean];

/** The top of the menu during a game. It has the buttons that the HUD has no room for. */
export function Tools({ screen }: { screen: RunScreen }): JSX.Element {
  const { page, view, controls } = screen;
  const tools: (Tool | false)[] = [
    ['drawer', 'foes', 'Enemies and view', isDrawerOpen.value],
    ['minimap', 'map', 'Map', page.settings.value.minimap],
    ['log', 'log', 'Log'],
    ['inventory', 'pack', 'Pack'],
    ...(view && controls && !view.status.ending ? playTools(screen, view) : []),
  ];
  const closing = (press: () => void) => (): void => {
    page.closeDialog();
    press();
  };
  return (
    <div class="tools" role="toolbar" aria-label="Tools">
      {tools
        .filter((tool) => tool !== false)
        .map(([action, icon, caption, isOn]) => (
          <Button
            key={action}
            icon={icon}
            class="action"
            aria-pressed={isOn}
            onClick={closing(() => page.perform(action))}
          >
            <span>{caption}</span>
            <KeyCap page={page} action={action} />
          </Button>
        ))}
      <Button icon="workshop" class="action" onClick={closing(page.switchMode)}>
        <span>Workshop</span>
      </Button>
    </div>
  );
}

function playTools({ page, state }: RunScreen, view: View): (Tool | false)[] {
  const { threatened, stairsOpen } = view.status;
  return [
    ['examine', 'examine', 'Examine'],
    ['forecast', 'forecast', 'Forecast', page.settings.value.forecast],
    ['details', 'details', 'Previews in full', state.isDetailed.value],
    !hasRoomForStrike(view) && ['action1', 'strike', entryFor('action', view.hero.actions[0].name).title],
    threatened && stairsOpen && ['stairs', 'stairs', isOnStairs(view) ? 'Descend' : 'Stairs'],
    threatened && choicesUnderfoot(view).length > 0 && ['choices', 'shard', 'Look underfoot'],
  ];
}
