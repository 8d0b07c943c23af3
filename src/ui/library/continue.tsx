import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RunSummary } from '../../shared/protocol/library';
import type { Page } from '../mode';
import { ready } from '../ready';
import { progressOf } from './wording';
import './library.css';

/** For the start panel, once there are runs: the way back into the latest unfinished one, and to the list. */
export function Continue({ page }: { page: Page }): JSX.Element | null {
  const runs = useSignal<readonly RunSummary[]>([]);
  const dialog = page.dialog.value;
  // Read again when a dialog closes, because Runs can import and delete.
  useEffect(() => {
    if (dialog) return;
    // Listing loads the rules' code, so it waits until the first frame is drawn.
    ready.then(async () => {
      runs.value = (await page.connection.call(({ library }) => library.list())).runs;
    });
  }, [page, runs, dialog]);

  if (runs.value.length === 0) return null;
  const run = runs.value.find(({ canResume }) => canResume);
  return (
    <div class="row past-runs">
      {run && (
        <button
          type="button"
          class="continue"
          onClick={() => page.go({ mode: 'play', seed: run.seed, run: run.id })}
        >
          <strong>Continue</strong> <span class="muted">{progressOf(run)}</span>
        </button>
      )}
      <button type="button" onClick={() => page.openDialog('runs')}>
        Runs
      </button>
    </div>
  );
}
