import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Buttons, type Presses } from '../widgets/buttons';
import './library.css';

interface ShelfRowProps {
  /** Names the row's buttons for screen readers. */
  readonly label: string;
  readonly presses: Presses;
  readonly primary: string;
  /** False for a row that cannot be deleted. */
  readonly onDelete: (() => void) | false;
  readonly children: ComponentChildren;
}

/** A stored run or map, with its buttons. Delete asks first, and Keep takes its place, so a double click is harmless. */
export function ShelfRow({ label, presses, primary, onDelete, children }: ShelfRowProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <li class="row">
      {children}
      <fieldset class="row" aria-label={label}>
        {isAsking && onDelete ? (
          <Button class="bad" label="Delete for good" onClick={onDelete} />
        ) : (
          <Buttons of={presses} primary={primary} />
        )}
        {onDelete && <Button label={isAsking ? 'Keep' : 'Delete'} onClick={() => setAsking(!isAsking)} />}
      </fieldset>
    </li>
  );
}
