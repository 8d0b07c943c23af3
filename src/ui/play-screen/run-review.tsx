import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { SolverClient } from '../../client/solver-client';
import type { Review } from '../../shared/protocol/puzzle';
import type { Result } from '../../shared/refusal';
import type { Page } from '../page/mode';
import { SolverProgress } from '../parts/solver/solver-progress';
import { wayOutHeadline } from '../parts/solver/wording';
import { Button } from '../parts/widgets/buttons';
import { useAnswer } from '../parts/widgets/use-answer';

export function askForReview(page: Page, solver: SolverClient, run: string): Promise<Result<Review>> {
  return solver.ask(async (service, onProgress) => {
    // From the page's own worker, which also has the runs that storage refused.
    const file = await page.connection.call(({ library }) => library.exportRun(run));
    return file.ok ? service.review(file.value.blob, onProgress) : file;
  });
}

/** Tells the player of the last turn on which the death could have been avoided. `run` is the run's id. */
export function RunReview({ page, run }: { page: Page; run: string }): JSX.Element | null {
  const solver = useMemo(() => new SolverClient(), []);
  const answer = useAnswer(() => askForReview(page, solver, run), [run]);
  useLayoutEffect(() => () => solver.cancel(), [solver]);

  if (!answer) return <SolverProgress solver={solver} doing="Looking back" />;
  if (!answer.ok) return <p class="muted">{answer.reason}</p>;
  const review = answer.value;
  const { postMortem } = review;
  const show = (): unknown =>
    page.go({ mode: 'puzzle', seed: page.seed.peek(), parameters: { run }, review });
  return (
    postMortem && (
      <div class="field">
        <p>{wayOutHeadline(postMortem)}</p>
        {postMortem.wayOut && <Button label="Show the way out" onClick={show} />}
      </div>
    )
  );
}
