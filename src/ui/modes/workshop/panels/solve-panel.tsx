import type { JSX } from 'preact';
import { counted } from '../../../../shared/counted';
import { DEFAULT_BUDGET, type Expansion, type TracedSolution } from '../../../../shared/protocol/solver';
import { turnsIn, turnText } from '../../../parts/solver/line-drawing';
import { SolverProgress } from '../../../parts/solver/solver-progress';
import { expansionText, positionsText, solutionText } from '../../../parts/solver/wording';
import { Button } from '../../../parts/widgets/buttons';
import { Menu, stopsBetween } from '../../../parts/widgets/fields';
import { SearchLegend } from '../../../parts/widgets/search-legend';
import type { Tools } from '../tools';
import { TransportBar } from './transport-bar';

const USUAL_TURNS = stopsBetween(1, 9);

export function SolvePanel({ bench, solverLab }: Tools): JSX.Element {
  const { map, page } = bench;
  const { goalTurns } = map.status.value;
  const [answer, expansion, grid] = [solverLab.answer.value, solverLab.expansion.value, map.cells.value];
  const goals = [...new Set([undefined, ...USUAL_TURNS, goalTurns])].map((value) => ({
    value,
    label: value ? `Clear it in ${counted(value, 'turn')}` : 'None',
  }));
  return (
    <>
      <Menu
        label="Goal"
        options={goals}
        value={goalTurns}
        onChoose={(turns) => map.edit({ type: 'goal', turns })}
      />
      <Button
        label="Solve it"
        class={goalTurns ? 'primary' : undefined}
        disabled={!goalTurns}
        onClick={() => solverLab.solve()}
      />
      <SolverProgress solver={solverLab.solver} doing="Searching" />
      <p role="status">{answer && solutionText(answer)}</p>
      {!answer && (
        <p class="muted">
          A goal makes the map a puzzle: from the stairs up, kill every enemy in time without taking damage.
          Solve tries every turn, up to {positionsText(DEFAULT_BUDGET)}, and Show search replays its work.
        </p>
      )}
      {answer && page.address.showSearch.value && (
        <>
          <TransportBar page={page} playhead={solverLab} />
          <SearchLegend route={null} />
          <p>{stepText(answer, expansion)}</p>
        </>
      )}
      {grid && (
        <ol aria-label="Turns">
          {turnsIn(expansion?.line ?? answer?.line ?? []).map((turn, place) => (
            <li key={place}>{turnText(turn, grid)}</li>
          ))}
        </ol>
      )}
    </>
  );
}

function stepText({ trace, expansions }: TracedSolution, expansion: Expansion | undefined): string {
  if (!expansion)
    return expansions > trace.length
      ? `That was the first ${trace.length} of ${expansions} steps.`
      : 'The search is over.';
  const { limit, line } = expansion;
  const place = line.length > 0 ? 'After the turns below' : 'From the start';
  return `Looking for a win in ${counted(limit, 'turn')}. ${place}, it ${expansionText(expansion)}`;
}
