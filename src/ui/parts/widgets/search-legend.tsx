import type { JSX } from 'preact';
import { INKS, SEARCH_COLOURS } from '../../../render/inks';
import type { Route } from '../../../shared/protocol/trace';

const KEYS = {
  frontier: `--swatch:${SEARCH_COLOURS.frontier}`,
  closed: `--swatch:${SEARCH_COLOURS.closed}`,
  current: `--ring:${INKS.current.colour}`,
  path: `--ring:${INKS.path.colour}`,
};

/** What the search overlay's colours mean, and what the search on show found. */
export function SearchLegend({ route }: { route: Pick<Route, 'cost' | 'expanded'> | null }): JSX.Element {
  return (
    <section class="search-legend stack" aria-label="Search legend">
      <ul class="plain-list row">
        {Object.entries(KEYS).map(([key, style]) => (
          <li key={key} style={style}>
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
