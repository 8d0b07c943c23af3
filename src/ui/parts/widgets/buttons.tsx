import type { ButtonHTMLAttributes, JSX, TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon, type IconName } from './icon';

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & {
  readonly icon?: IconName;
  readonly label?: string;
};

/** A button that submits no form. It shows its icon, its label and its children, in that order. */
export function Button({ icon, label, children, ...attributes }: ButtonProps): JSX.Element {
  return (
    <button type="button" {...attributes}>
      {icon && <Icon name={icon} />}
      {label}
      {children}
    </button>
  );
}

/** A button that shows only its icon. Screen readers get the label. */
export function IconButton({ label, class: look = '', ...rest }: ButtonProps): JSX.Element {
  return <Button class={`quiet ${look}`} aria-label={label} {...rest} />;
}

/** What each button does, by its label. One that is false or null is left out. */
export type Presses = Readonly<Record<string, (() => unknown) | false | null>>;

/** Plain buttons, in order. `primary` is the label of the one that stands out. */
export function Buttons({ of, primary }: { of: Presses; primary?: string | false }): JSX.Element {
  const buttons = Object.entries(of).map(
    ([label, press]) =>
      press && (
        <Button
          key={label}
          class={label === primary ? 'primary' : undefined}
          label={label}
          onClick={() => press()}
        />
      ),
  );
  return <>{buttons}</>;
}

interface FileButtonProps {
  readonly label: string;
  readonly onPick: (files: readonly File[]) => void;
}

export function FileButton({ label, onPick }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function pick({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    onPick([...(input.files ?? [])]);
    // So that choosing the same file again counts as a change.
    input.value = '';
  }

  return (
    <>
      <Button label={label} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" multiple hidden onChange={pick} />
    </>
  );
}
