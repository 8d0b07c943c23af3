import type { JSX } from 'preact';
import {
  CONTENDERS,
  contenderOf,
  HEURISTICS,
  INFORMED,
  MAX_WEIGHT,
} from '../../../../shared/protocol/search-method';
import { Button } from '../../../parts/widgets/buttons';
import { Choice, into, Menu, optionsOf, Slider } from '../../../parts/widgets/fields';
import { SearchLegend } from '../../../parts/widgets/search-legend';
import { journeyText, NAMES } from '../explanation';
import type { LabPointer } from '../search-lab';
import { methodNote, reasonFor } from '../step-reason';
import type { Tools } from '../tools';
import type { Workbench } from '../workbench';
import { ComparisonTable } from './comparison-table';
import { MoverControls } from './mover-controls';
import { ScenarioPicker } from './scenario-picker';
import { TransportBar } from './transport-bar';

const POINTERS = optionsOf<LabPointer>({ start: 'Start', goal: 'Goal', walls: 'Walls' });
const WEIGHTS = [0, 0.25, 0.5, 0.75, 1, 1.1, 1.25, 1.5, 2, 3, 5, MAX_WEIGHT];
const NO_RIVAL = { value: undefined, label: 'Nothing' };

export function SearchPanel(tools: Tools): JSX.Element {
  const { bench, searchLab } = tools;
  const contenders = CONTENDERS[bench.map.shape.value].map((value) => ({ value, label: NAMES[value] }));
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
        onChoose={(race) => bench.choose({ race })}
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
  const [cells, journey] = [bench.map.cells.value, searchLab.journey.value];
  // Reading the position makes the sentence follow each step.
  const isFinished = replay.position.value === replay.length;
  const note = replay.trace.value && methodNote(replay.trace.value, bench.method.value);
  const sentence =
    cells &&
    journey &&
    (isFinished ? journeyText(cells, journey, journey) : reasonFor(replay, cells, bench.method.value));
  return (
    <>
      {page.address.showSearch.value ? (
        <TransportBar page={page} playhead={replay} />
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
      <TransportBar page={bench.page} playhead={race} />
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
        options={HEURISTICS[shape].map((value) => ({ value, label: NAMES[value] }))}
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
