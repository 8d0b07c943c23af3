import type { JSX, TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';

/** What each button does, by its label. One that is false or null is left out. */
export type Presses = Readonly<Record<string, (() => unknown) | false | null>>;

/** Plain buttons, in order. `primary` is the label of the one that stands out. */
export function Buttons({ of, primary }: { of: Presses; primary?: string | false }): JSX.Element {
  return (
    <>
      {Object.entries(of).map(
        ([label, press]) =>
          press && (
            <button
              key={label}
              type="button"
              class={label === primary ? 'primary' : undefined}
              onClick={() => press()}
            >
              {label}
            </button>
          ),
      )}
    </>
  );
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
      <Buttons of={{ [label]: () => picker.current?.click() }} />
      <input ref={picker} type="file" multiple hidden onChange={pick} />
    </>
  );
}
