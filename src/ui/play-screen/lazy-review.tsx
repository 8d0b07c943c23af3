import { signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ReviewProps } from './run-review';

const loaded = signal<FunctionComponent<ReviewProps> | null>(null);

/** The review of a run, whose code is fetched only once one has ended. */
export function LazyReview(props: ReviewProps): JSX.Element {
  useLayoutEffect(() => {
    import('./run-review').then(({ RunReview }) => {
      loaded.value = RunReview;
    });
  }, []);
  const Review = loaded.value;
  return (
    <section class="review stack" aria-label="Looking back">
      {Review && <Review {...props} />}
    </section>
  );
}
