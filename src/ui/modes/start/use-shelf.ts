import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Shelf } from '../../../shared/protocol/library';
import type { Page } from '../../page/mode';
import { ready } from '../../page/ready';

/** The runs and scores, for the title. Null until they have been read. */
export function useShelf(page: Page): Shelf | null {
  const shelf = useSignal<Shelf | null>(null);
  const dialog = page.dialog.value;
  // Read again when a dialog closes, because Runs can import and delete.
  useEffect(() => {
    if (dialog) return;
    // Listing loads the rules' code, so it waits until the first frame is drawn.
    ready.then(async () => {
      shelf.value = await page.connection.call(({ library }) => library.list());
    });
  }, [page, shelf, dialog]);
  return shelf.value;
}
