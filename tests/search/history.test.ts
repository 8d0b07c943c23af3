import { expect, test } from 'vitest';
import { StepTable } from '../../workers/map/step-table';
import { Search } from '../../workers/search/search';
import { drawnMap } from '../fixtures/drawn-map';

// Otherwise a hover would change where the hero explores, and a recording would not replay.
test('the order of a flood does not depend on the search before it', () => {
  const table = new StepTable(drawnMap('0 0 0 0 0\n'.repeat(5)).cells);
  const [centre, search] = [12, new Search(table)];
  const first = search.flood(centre);
  for (let goal = 0; goal < 25; goal++) {
    search.route(centre, goal);
    expect(search.flood(centre)).toEqual(first);
  }
});
