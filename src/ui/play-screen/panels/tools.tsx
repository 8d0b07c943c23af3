import type { JSX } from 'preact';
import type { InputAction } from '../../../input/actions';
import type { View } from '../../../shared/protocol/view';
import type { Page } from '../../page/mode';
import { entryFor } from '../../parts/content/entries';
import { KeyCap } from '../../parts/widgets/action-button';
import { Icon, type IconName } from '../../parts/widgets/icon';
import { choicesUnderfoot, isOnStairs } from '../choices';
import type { Controls } from '../controls';
import { hasRoomForStrike } from './action-bar';
import { isDrawerOpen } from './run-panels';

type Tool = readonly [action: InputAction, icon: IconName, caption: string, isOn?: boolean];

interface ToolsProps {
  readonly page: Page;
  /** A recording has neither, and so has only the tools that look. */
  readonly view?: View | null;
  readonly controls?: Controls;
}

/** The head of the menu during a game: all that a fight's screen leaves out. */
export function Tools({ page, view, controls }: ToolsProps): JSX.Element {
  const tools: (Tool | false)[] = [
    ['drawer', 'foes', 'Enemies and view', isDrawerOpen.value],
    ['minimap', 'map', 'Map', page.settings.value.minimap],
    ['log', 'log', 'Log'],
    ['inventory', 'pack', 'Pack'],
    ...(view && controls && !view.status.ending ? playTools(page, view, controls) : []),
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
          <button
            key={action}
            type="button"
            class="action"
            aria-pressed={isOn}
            onClick={closing(() => page.perform(action))}
          >
            <Icon name={icon} />
            <span>{caption}</span>
            <KeyCap page={page} action={action} />
          </button>
        ))}
      <button type="button" class="action" onClick={closing(page.switchMode)}>
        <Icon name="workshop" />
        <span>Workshop</span>
      </button>
    </div>
  );
}

function playTools(page: Page, view: View, controls: Controls): (Tool | false)[] {
  const { threatened, stairsOpen } = view.status;
  return [
    ['examine', 'examine', 'Examine'],
    ['forecast', 'forecast', 'Forecast', page.settings.value.forecast],
    ['details', 'details', 'Previews in full', controls.isDetailed.value],
    !hasRoomForStrike(view) && ['action1', 'strike', entryFor('action', view.hero.actions[0].name).title],
    threatened && stairsOpen && ['stairs', 'stairs', isOnStairs(view) ? 'Descend' : 'Stairs'],
    threatened && choicesUnderfoot(view).length > 0 && ['choices', 'shard', 'Look underfoot'],
  ];
}
