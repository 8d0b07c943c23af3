import type { JSX } from 'preact';
import { ACTIONS, type InputAction } from '../input/actions';
import { keyLabels } from '../input/key-labels';
import { keyboardLayout } from '../input/layout';
import { Icon, type IconName } from './icon';
import type { Page } from './mode';

interface ActionButtonProps {
  readonly page: Page;
  readonly action: InputAction;
  readonly icon: IconName;
  /** Printed under the icon. Without it, the button is the icon alone. */
  readonly caption?: string;
  readonly tip?: string;
  readonly pressed?: boolean;
  /** Dimmed, yet still focusable and pressable, so that it can say why. */
  readonly unavailable?: boolean;
}

/** The button for one row of the action table, showing its current key. */
export function ActionButton({
  page,
  action,
  icon,
  caption,
  tip,
  pressed,
  unavailable,
}: ActionButtonProps): JSX.Element {
  const [key] = keyLabels(action, page.settings.value.keys, keyboardLayout.value);
  const name = caption ?? ACTIONS[action].label;
  return (
    <button
      type="button"
      class={caption ? 'action' : 'quiet'}
      aria-label={name}
      aria-description={tip}
      aria-pressed={pressed}
      aria-disabled={unavailable}
      data-tip={tip ?? (key ? `${name} (${key})` : name)}
      onClick={() => page.perform(action)}
    >
      <Icon name={icon} />
      {caption && <span>{caption}</span>}
      {caption && key && <kbd data-key={key === 'Space' ? '␣' : key} />}
    </button>
  );
}
