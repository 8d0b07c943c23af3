import type { JSX } from 'preact';
import { type RunSummary, resumable } from '../../../shared/protocol/library';
import type { Page } from '../../page/mode';
import { progressOf } from '../../parts/library/wording';

/** For the start panel, once there are runs: the way back into the latest unfinished one, and to the list. */
export function Continue({ page, runs }: { page: Page; runs: readonly RunSummary[] }): JSX.Element | null {
  if (runs.length === 0) return null;
  const run = resumable(runs).at(0);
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
