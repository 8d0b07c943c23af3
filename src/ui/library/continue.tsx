import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RunSummary } from '../../shared/library';
import type { Page } from '../mode';
import { progressOf } from './wording';
import './library.css';

/** For the start panel: the way back into the latest unfinished run, if there is one. */
export function Continue({ page }: { page: Page }): JSX.Element | null {
  const latest = useSignal<RunSummary | undefined>(undefined);
  const dialog = page.dialog.value;
  // The list may have changed under a dialog.
  useEffect(() => {
    if (dialog) return;
    page.connection
      .call(({ library }) => library.list())
      .then(({ runs }) => {
        latest.value = runs.find(({ canResume }) => canResume);
      });
  }, [page, latest, dialog]);

  const run = latest.value;
  if (!run) return null;
  return (
    <button
      type="button"
      class="continue"
      onClick={() => page.go({ mode: 'play', seed: run.seed, run: run.id })}
    >
      <strong>Continue</strong> <span class="muted">{progressOf(run)}</span>
    </button>
  );
}
