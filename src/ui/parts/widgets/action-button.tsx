import type { ButtonHTMLAttributes, JSX } from 'preact';
import { ACTIONS, type InputAction } from '../../../input/actions';
import { keyLabels } from '../../../input/key-labels';
import { keyboardLayout } from '../../../input/layout';
import type { Page } from '../../page/mode';
import { Button } from './buttons';
import type { IconName } from './icon';

type TipListener = (tip: string | null) => void;

interface ActionButtonProps {
  readonly page: Page;
  readonly action: InputAction;
  readonly icon: IconName;
  /** Printed under the icon. Without it, the button is the icon alone. */
  readonly caption?: string;
  readonly tip?: string;
  /** Receives the tip, in place of a tooltip. */
  readonly onTip?: TipListener;
  readonly pressed?: boolean;
  /** Dimmed, yet still focusable and pressable, so that it can say why. */
  readonly unavailable?: boolean;
}

/** An action's first key, as the player's keyboard prints it. */
export function keyOf(page: Page, action: InputAction): string | undefined {
  return keyLabels(action, page.settings.value.keys, keyboardLayout.value).at(0);
}

export function KeyCap({ page, action }: { page: Page; action: InputAction }): JSX.Element | null {
  const key = keyOf(page, action);
  return key ? <kbd data-key={key === 'Space' ? '␣' : key} /> : null;
}

/** Gives a button's tip while the pointer or the focus is on it. */
export function tipHandlers(tip: string, onTip: TipListener): ButtonHTMLAttributes<HTMLButtonElement> {
  const [show, hide] = [() => onTip(tip), () => onTip(null)];
  return { onPointerEnter: show, onFocus: show, onPointerLeave: hide, onBlur: hide };
}

/** The button for one row of the action table, showing its current key. */
export function ActionButton(props: ActionButtonProps): JSX.Element {
  const { page, action, icon, caption, tip, onTip, pressed, unavailable } = props;
  const name = caption ?? ACTIONS[action].label;
  const key = keyOf(page, action);
  const fullTip = `${name}${key ? ` (${key})` : ''}${tip ? `: ${tip}` : ''}`;
  return (
    <Button
      icon={icon}
      class={caption ? 'action' : 'quiet'}
      aria-label={name}
      aria-description={tip}
      aria-pressed={pressed}
      aria-disabled={unavailable}
      {...(onTip ? tipHandlers(fullTip, onTip) : { 'data-tip': caption ? tip : fullTip })}
      onClick={() => page.perform(action)}
    >
      {caption && <span>{caption}</span>}
      {caption && <KeyCap page={page} action={action} />}
    </Button>
  );
}
