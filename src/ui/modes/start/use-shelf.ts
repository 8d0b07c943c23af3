import { useLayoutEffect, useState } from 'preact/hooks';
import type { Shelf } from '../../../shared/protocol/library';
import { NO_SCORES } from '../../../shared/protocol/scores';
import type { Page } from '../../page/mode';
import { ready } from '../../page/ready';

type Stored = Pick<Shelf, 'runs' | 'scores'>;

export const NOTHING_STORED: Stored = { runs: [], scores: NO_SCORES };

/** It is true on a first visit, until the first frame has been drawn. */
let isFirstScreen = false;
// This is asked as the page loads, before the worker has made its database.
hasDatabase().then(async (isReturning) => {
  isFirstScreen = !isReturning;
  await ready;
  isFirstScreen = false;
});

async function hasDatabase(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).some(({ name }) => name === 'hexdelve');
  } catch {
    // Storage is denied.
    return false;
  }
}

/** The stored runs and scores, or null until they are known. They are listed again after a dialog, which may change them. */
export function useShelf(page: Page): Stored | null {
  const [shelf, setShelf] = useState(isFirstScreen ? NOTHING_STORED : null);

  async function list(): Promise<void> {
    // Listing loads the rules' code, which must not delay a first visit.
    if (isFirstScreen) await ready;
    try {
      setShelf(await page.connection.call(({ library }) => library.list()));
    } finally {
      // If listing fails, the title still offers Play.
      setShelf((known) => known ?? NOTHING_STORED);
    }
  }

  useLayoutEffect(() => void list(), [page.dialog.value]);
  return shelf;
}
