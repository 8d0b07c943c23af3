import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './buttons';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** A class that styles it, such as `wide`. */
  readonly look?: string;
  readonly children: ComponentChildren;
}

/** A native modal dialog, open for as long as it is rendered. Escape and the backdrop close it. */
export function Dialog({ title, onClose, look = '', children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Opening focuses the body, which can scroll the title of a tall dialog away.
    dialog?.scrollTo(0, 0);
    return () => dialog?.close();
  }, []);

  /** Where the present run of quick clicks began. A drag from the body to the backdrop is also a click on the dialog. */
  const firstPressed = useRef<EventTarget | null>(null);
  function press({ detail, target }: MouseEvent): void {
    if (detail <= 1) firstPressed.current = target;
  }

  function click({ target }: MouseEvent): void {
    if (target === element.current && firstPressed.current === element.current) onClose();
  }

  return (
    <dialog
      ref={element}
      class={`panel ${look}`}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === element.current && onClose()}
      onMouseDown={press}
      onClickCapture={click}
    >
      <h2 id={titleId}>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div class="stack scrolls dialog-body" tabIndex={0}>
        {children}
      </div>
      <IconButton icon="close" class="dialog-close" label="Close" onClick={onClose} />
    </dialog>
  );
}
