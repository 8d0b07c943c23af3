import type { JSX } from 'preact';
import type { Route } from '../shared/trace';

const KEYS = ['frontier', 'closed', 'current', 'path'] as const;

/** What the search overlay's colours mean, and what the search on show found. */
export function SearchLegend({ route }: { route: Route | null }): JSX.Element {
  return (
    <section class="search-legend stack" aria-label="Search legend">
      <ul class="plain-list row">
        {KEYS.map((key) => (
          <li key={key} class={key}>
            {key}
          </li>
        ))}
      </ul>
      {route && (
        <p>
          {route.cost === null ? 'No route' : `Cost ${route.cost.toLocaleString('en')}`},{' '}
          {route.expanded.toLocaleString('en')} cells expanded
        </p>
      )}
    </section>
  );
}
