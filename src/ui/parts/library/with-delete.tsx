import { useSignal } from '@preact/signals';
import type { JSX, RenderableProps } from 'preact';

/** A row's buttons and Delete, which asks first. Keep appears where Delete was, so a double click is harmless. */
export function WithDelete({ onDelete, children }: RenderableProps<{ onDelete: () => void }>): JSX.Element {
  const isAsking = useSignal(false);
  const toggle = (): void => {
    isAsking.value = !isAsking.value;
  };
  return (
    <>
      {isAsking.value ? (
        <button type="button" class="bad" onClick={onDelete}>
          Delete for good
        </button>
      ) : (
        children
      )}
      <button key="toggle" type="button" onClick={toggle}>
        {isAsking.value ? 'Keep' : 'Delete'}
      </button>
    </>
  );
}
