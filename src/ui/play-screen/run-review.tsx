import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { SolverClient } from '../../client/solver-client';
import type { Review } from '../../shared/protocol/puzzle';
import type { Result } from '../../shared/refusal';
import type { Page } from '../page/mode';
import { SolverProgress } from '../parts/solver/solver-progress';
import { wayOutHeadline } from '../parts/solver/wording';

export interface ReviewProps {
  readonly page: Page;
  /** The id of a finished run. */
  readonly run: string;
}

export function askForReview(page: Page, solver: SolverClient, run: string): Promise<Result<Review>> {
  return solver.ask(async (service, onProgress) => {
    // From the page's own worker, which also has the runs that storage refused.
    const file = await page.connection.call(({ library }) => library.exportRun(run));
    return file.ok ? service.review(file.value.blob, onProgress) : file;
  });
}

/** The ending's line on the last way out. */
export function RunReview({ page, run }: ReviewProps): JSX.Element | null {
  const solver = useMemo(() => new SolverClient(), []);
  const answer = useSignal<Result<Review> | null>(null);
  useLayoutEffect(() => {
    askForReview(page, solver, run).then((review) => {
      answer.value = review;
    });
    return () => solver.cancel();
  }, [page, solver, run, answer]);

  if (!answer.value) return <SolverProgress solver={solver} doing="Looking back" />;
  if (!answer.value.ok) return <p class="muted">{answer.value.reason}</p>;
  const review = answer.value.value;
  const { postMortem } = review;
  const show = (): unknown =>
    page.go({ mode: 'puzzle', seed: page.seed.peek(), parameters: { run }, review });
  return (
    postMortem && (
      <div class="field">
        <p>{wayOutHeadline(postMortem)}</p>
        {postMortem.wayOut && (
          <button type="button" onClick={show}>
            Show the way out
          </button>
        )}
      </div>
    )
  );
}
