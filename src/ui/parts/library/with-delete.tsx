import type { JSX, RenderableProps } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../widgets/buttons';

/** A row's buttons and Delete, which asks first. Keep appears where Delete was, so a double click is harmless. */
export function WithDelete({ onDelete, children }: RenderableProps<{ onDelete: () => void }>): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {isAsking ? <Button label="Delete for good" class="bad" onClick={onDelete} /> : children}
      <Button key="toggle" label={isAsking ? 'Keep' : 'Delete'} onClick={() => setAsking(!isAsking)} />
    </>
  );
}
