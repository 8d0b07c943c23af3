import { methodOf } from '../../src/shared/protocol/search-method';
import { planJourney } from '../../workers/map/journey';
import { StepTable } from '../../workers/map/step-table';
import { Planner } from '../../workers/search/planner';
import { timed } from './measure';
import { checkLengths, movingAiMaps } from './moving-ai-maps';
import { reportFigure } from './report';

const EXACT = ['astar', 'dijkstra', 'landmarks', 'bidirectional', 'jps', 'subgoals'];

// Every query by every exact method, with the whole path, whose length is what is checked.
for (const { name, cells, queries } of movingAiMaps()) {
  const planner = new Planner(new StepTable(cells));
  const published = queries.map(({ length }) => length);
  for (const contender of EXACT) {
    const method = methodOf(contender, {});
    planner.preparationFor(method)?.finish();
    const { result, ms } = timed(() =>
      queries.map(({ start, goal }) => planJourney(cells, planner, start, goal, method).cost),
    );
    checkLengths(contender, published, result);
    const note = `all ${queries.length} published lengths reproduced`;
    reportFigure(`${name}, ${contender}, a query`, { value: ms / queries.length, note });
  }
}
