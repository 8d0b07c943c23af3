import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LatestQuery } from '../../../../client/latest-query';
import { cellCount, type Grid } from '../../../../shared/grid/grid';
import { PARAMETER_NAMES, PARAMETERS, resolveParameters } from '../../../../shared/protocol/generator';
import { attempt } from '../../../../shared/refusal';
import { Button, Buttons } from '../../../parts/widgets/buttons';
import { into, Slider, stopsBetween } from '../../../parts/widgets/fields';
import type { Tools } from '../tools';
import { TransportBar } from './transport-bar';

const STOPS = PARAMETER_NAMES.map((name) => stopsBetween(PARAMETERS[name].least, PARAMETERS[name].greatest));
/** A larger map can be copied, but laying its text out would stall the page. */
const MOST_CELLS_SHOWN = 20_000;
/** A narrower map is not enlarged to fill the box. */
const FEWEST_COLUMNS_FITTED = 24;

export function GeneratePanel(tools: Tools): JSX.Element {
  const { generatorLab } = tools;
  const { depth, parameters } = generatorLab.recipe.value;
  const resolved = attempt(() => resolveParameters(depth, parameters));
  const accepted = generatorLab.accepted.value;
  const values = resolved.ok
    ? resolved.value
    : { ...resolveParameters(accepted.depth, accepted.parameters), ...parameters };
  return (
    <>
      <Playback {...tools} />
      <div class="parameters">
        {PARAMETER_NAMES.map((name, index) => (
          <Slider
            key={name}
            label={PARAMETERS[name].label}
            stops={STOPS[index]}
            value={values[name]}
            onSlide={(value) => generatorLab.setParameter(name, value)}
          />
        ))}
      </div>
      <div class="button-row">
        <Buttons
          of={{
            Reset: () => generatorLab.generate({ parameters: {} }),
            'Copy as text': () => tools.files.copyText(),
          }}
        />
      </div>
      <FloorText {...tools} />
    </>
  );
}

function Playback({ bench, generatorLab }: Tools): JSX.Element {
  const replay = generatorLab.playback.value;
  if (!bench.map.view.value?.floor)
    return <Button label="Generate a floor" onClick={() => generatorLab.generate()} />;
  if (!replay)
    return <Button icon="play" label="Watch it grow" onClick={() => generatorLab.startPlayback()} />;
  return (
    <>
      <TransportBar page={bench.page} playhead={replay} length={replay.length} />
      <p class="readout brief" aria-live={replay.isPlaying.value ? 'off' : 'polite'}>
        {replay.growth.captions[replay.position.value - 1] ?? 'Solid rock'}
      </p>
      <div class="button-row">
        <Buttons
          of={{
            'Previous pass': () => replay.stopAt(replay.nextPass(-1)),
            'Next pass': () => replay.stopAt(replay.nextPass(1)),
            Done: () => generatorLab.stopPlayback(),
          }}
        />
      </div>
    </>
  );
}

function FloorText({ bench }: Tools): JSX.Element | null {
  const { map } = bench;
  const text = useSignal('');
  const query = useMemo(() => new LatestQuery(), []);
  useSignalEffect(() => {
    const cells = map.view.value?.cells;
    if (map.revision.value > 0 && cells && fits(cells))
      map.ask(query, (workshop) => workshop.asText(), into(text));
  });
  const cells = map.view.value?.cells;
  if (!cells || !fits(cells)) return null;
  const style = `--columns:${Math.max(cells.columns, FEWEST_COLUMNS_FITTED)}`;
  return (
    <textarea
      class="floor-text"
      style={style}
      aria-label="The map as text"
      readOnly
      wrap="off"
      value={text.value}
    />
  );
}

function fits(grid: Grid): boolean {
  return cellCount(grid) <= MOST_CELLS_SHOWN;
}
