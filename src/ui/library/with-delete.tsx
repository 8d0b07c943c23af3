import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';

/** A row's buttons and Delete, which asks first. Keep takes its place, so that a double click deletes nothing. */
export function WithDelete({
  onDelete,
  children,
}: {
  onDelete: () => void;
  children: ComponentChildren;
}): JSX.Element {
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
