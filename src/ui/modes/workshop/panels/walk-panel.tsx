import type { JSX } from 'preact';
import { type Cells, clutterAt, elevationAt, isWalled, terrainAt } from '../../../../shared/grid/cells';
import { coordinatesOf, NO_CELL } from '../../../../shared/grid/grid';
import { FLAT_COST, ROAD_COST, SLOPE_COST } from '../../../../shared/grid/steps';
import { entryFor } from '../../../parts/content/entries';
import { SearchLegend } from '../../../parts/widgets/search-legend';
import { costText, countText } from '../explanation';
import type { Tools } from '../tools';
import { MoverControls } from './mover-controls';

export function WalkPanel(tools: Tools): JSX.Element {
  const { bench } = tools;
  return (
    <>
      <p>
        {bench.map.selected.value
          ? 'Point at a cell to see the path. Click or tap to walk it.'
          : 'Click or tap open ground to put a unit there.'}
      </p>
      <Readout {...tools} />
      <MoverControls bench={bench} />
      {bench.map.shape.value === 'hex' && (
        <p class="muted">
          A step costs {ROAD_COST} along a road. Otherwise it costs {FLAT_COST} on the flat or {SLOPE_COST} on
          a slope, plus clutter. Cliffs and parapets block the way. Speed is the movement points for each
          turn. A step that costs more than is left waits for the next turn, and the leftover points are lost.
        </p>
      )}
    </>
  );
}

function Readout({ bench, walker }: Tools): JSX.Element {
  const journey = walker.journey.value;
  const [cells, cell] = [bench.map.cells.value, bench.hovered.value];
  const kind = bench.map.unitAt(cell)?.kind;
  const found =
    journey &&
    journey.cost !== null &&
    `Path: ${costText(journey)}, ${countText(journey.route.path.length - 1, 'step')}.`;
  return (
    <>
      <div class="readout" role="status">
        <p>{found || (journey ? 'No route.' : 'No path yet.')}</p>
        {cells && cell !== NO_CELL && (
          <p class="muted">
            {cellText(cells, cell)}
            {kind && `, ${entryFor('unit', kind).title}`}
          </p>
        )}
      </div>
      {bench.page.address.showSearch.value && (
        <SearchLegend route={journey && { cost: journey.cost, expanded: journey.route.expanded }} />
      )}
    </>
  );
}

function cellText(cells: Cells, cell: number): string {
  const facts = [
    terrainAt(cells, cell).name,
    cells.shape === 'hex' && `elevation ${elevationAt(cells, cell)}`,
    clutterAt(cells, cell) > 0 && `clutter ${clutterAt(cells, cell)}`,
    isWalled(cells, cell) && 'inside a parapet',
  ];
  return `Cell ${coordinatesOf(cells, cell)}: ${facts.filter(Boolean).join(', ')}`;
}
