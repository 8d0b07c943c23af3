import type { JSX } from 'preact';
import {
  contenderOf,
  contendersOn,
  HEURISTICS,
  INFORMED,
  MAX_WEIGHT,
  type SearchMethod,
} from '../../../../shared/protocol/search-method';
import { lengthDiffers, whyLengthsDiffer } from '../../../../shared/scenario-lengths';
import { Button } from '../../../parts/widgets/buttons';
import { Check, Choice, into, Menu, optionsOf, Slider, stopsBetween } from '../../../parts/widgets/fields';
import { SearchLegend } from '../../../parts/widgets/search-legend';
import { CONTENDER_NAMES, HEURISTIC_NAMES, journeyText, lengthText, numberText } from '../explanation';
import type { LabPointer } from '../search-lab';
import { methodNote, reasonFor } from '../step-reason';
import type { Tools } from '../tools';
import type { Workbench } from '../workbench';
import { ComparisonTable } from './comparison-table';
import { MoverControls } from './mover-controls';
import { ScenarioChart } from './scenario-chart';
import { TransportBar } from './transport-bar';

const POINTERS = optionsOf<LabPointer>({ start: 'Start', goal: 'Goal', walls: 'Walls' });
const WEIGHTS = [0, 0.25, 0.5, 0.75, 1, 1.1, 1.25, 1.5, 2, 3, 5, MAX_WEIGHT];
const NO_RIVAL = { value: null, label: 'Nothing' };

export function SearchPanel(tools: Tools): JSX.Element {
  const { bench, searchLab } = tools;
  const contenders = contendersOn(bench.map.shape.value).map((value) => ({
    value,
    label: CONTENDER_NAMES[value],
  }));
  return (
    <>
      <Choice
        label="Algorithm"
        options={contenders}
        columns={3}
        value={contenderOf(bench.method.value)}
        onChoose={(contender) => searchLab.choose(contender)}
      />
      <Menu
        label="Race against"
        options={[NO_RIVAL, ...contenders]}
        value={bench.rival.value}
        onChoose={into(bench.chosenRival)}
      />
      {bench.rival.value ? <RaceControls {...tools} /> : <Playback {...tools} />}
      <ScenarioPicker {...tools} />
      <div class="field">
        <span aria-hidden="true">A click sets</span>
        <Choice
          label="A click sets"
          options={POINTERS}
          value={searchLab.pointer.value}
          onChoose={into(searchLab.pointer)}
        />
      </div>
      <ComparisonTable {...tools} />
      <HeuristicControls bench={bench} />
      <MoverControls bench={bench} />
      <p class="muted">
        Drag either end to move it; Shift+click sets the start. Zoom in for arrows to parents, and for g + h =
        f on each cell.
      </p>
    </>
  );
}

function Playback({ bench, searchLab }: Tools): JSX.Element {
  const { page, replay } = bench;
  const [cells, ends, journey] = [bench.map.view.value?.cells, bench.ends.value, searchLab.journey.value];
  const length = replay.trace.value?.closed.length ?? 0;
  const isFinished = replay.position.value === length;
  const note = replay.trace.value && methodNote(replay.trace.value, bench.method.value);
  const sentence =
    cells &&
    ends &&
    journey &&
    (isFinished ? journeyText(cells, ends, journey) : reasonFor(replay, cells, bench.method.value));
  return (
    <>
      {page.address.showSearch.value ? (
        <TransportBar page={page} playhead={replay} length={length} />
      ) : (
        <Button label="Step through this search" onClick={() => page.address.set({ search: '1' })} />
      )}
      <p
        class={isFinished && journey?.cost === null ? 'readout bad' : 'readout'}
        aria-live={replay.isPlaying.value ? 'off' : 'polite'}
      >
        {sentence || 'Click open ground to set the ends.'}
      </p>
      {page.address.showSearch.value && <SearchLegend route={null} />}
      {note && <p class="small muted method-note">{note}</p>}
    </>
  );
}

function RaceControls({ bench, race }: Tools): JSX.Element {
  return (
    <>
      <TransportBar page={bench.page} playhead={race} length={race.steps.value} />
      <SearchLegend route={null} />
    </>
  );
}

function HeuristicControls({ bench }: { bench: Workbench }): JSX.Element {
  const { algorithm, heuristic, weight } = bench.method.value;
  const shape = bench.map.shape.value;
  const isInformed = INFORMED.includes(algorithm);
  return (
    <>
      <Menu
        label={isInformed ? 'Heuristic' : 'Heuristic (A*, greedy)'}
        options={HEURISTICS[shape].map((value) => ({ value, label: HEURISTIC_NAMES[value] }))}
        value={heuristic}
        onChoose={(chosen) => bench.choose({ heuristic: chosen })}
      />
      <Slider
        label="A* weight"
        stops={WEIGHTS}
        value={weight}
        text={`×${weight}`}
        onSlide={(chosen) => bench.choose({ weight: chosen })}
      />
    </>
  );
}

function ScenarioPicker({ bench, searchLab, survey }: Tools): JSX.Element | null {
  const [scenario, picked, ends] = [bench.map.scenario.value, searchLab.picked.value, bench.ends.value];
  if (!scenario || !picked) return null;
  const isOnShow = picked.start === ends?.start && picked.goal === ends.goal;
  const hasLengths = bench.map.shape.value === 'square';
  const journey = searchLab.journey.value;
  const isChanged = bench.map.status.value.isEdited || bench.map.units.length > 0;
  const why = (method: SearchMethod): string => whyLengthsDiffer(method, isChanged, picked.map);
  const differs = isOnShow && hasLengths && journey && lengthDiffers(journey.cost, picked.length);
  return (
    <section class="stack" aria-label="Scenario">
      <Slider
        label="Query"
        stops={stopsBetween(1, scenario.queries)}
        value={picked.index + 1}
        onSlide={(number) => searchLab.pickQuery(number - 1)}
      />
      <p class="muted">
        {scenario.title} has {numberText(scenario.queries)}.
        {isOnShow && picked.length !== null && ` It gives this one a length of ${lengthText(picked.length)}.`}
        {differs && ` ${why(bench.method.value)}`}
      </p>
      <Check label="Chart every query" checked={survey.isWanted.value} onToggle={into(survey.isWanted)} />
      {survey.isWanted.value && (
        <ScenarioChart
          series={survey.series.value}
          queries={scenario.queries}
          hasLengths={hasLengths}
          why={why}
        />
      )}
    </section>
  );
}
