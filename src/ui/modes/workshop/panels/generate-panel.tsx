import type { JSX } from 'preact';
import { PARAMETER_NAMES, PARAMETERS, resolveParameters } from '../../../../shared/protocol/generator';
import { Button } from '../../../parts/widgets/buttons';
import { Slider, stopsBetween } from '../../../parts/widgets/fields';
import { copyMapText } from '../map-files';
import type { Tools } from '../tools';
import { TransportBar } from './transport-bar';

const STOPS = PARAMETER_NAMES.map((name) => stopsBetween(PARAMETERS[name].least, PARAMETERS[name].greatest));

export function GeneratePanel(tools: Tools): JSX.Element {
  const { bench, generatorLab } = tools;
  const { depth, parameters } = generatorLab.recipe.value;
  const values = resolveParameters(depth, parameters);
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
            onSlide={(value) => generatorLab.generate({ parameters: { ...parameters, [name]: value } })}
          />
        ))}
      </div>
      <div class="button-row">
        <Button label="Reset" onClick={() => generatorLab.generate({ parameters: {} })} />
        <Button label="Copy as text" onClick={() => copyMapText(bench)} />
      </div>
    </>
  );
}

function Playback({ bench, generatorLab }: Tools): JSX.Element {
  const replay = generatorLab.playback.value;
  if (!bench.map.view.value?.floor)
    return <Button label="Generate a floor" onClick={() => generatorLab.generate()} />;
  if (!replay)
    return <Button icon="play" label="Watch it grow" onClick={() => (bench.isGrowing.value = true)} />;
  return (
    <>
      <TransportBar page={bench.page} playhead={replay} />
      <p class="readout brief" aria-live={replay.isPlaying.value ? 'off' : 'polite'}>
        {replay.growth.captions[replay.position.value - 1] ?? 'Solid rock'}
      </p>
      <div class="button-row">
        <Button label="Next pass" onClick={() => replay.stopAt(replay.nextPass)} />
        <Button label="Done" onClick={() => (bench.isGrowing.value = false)} />
      </div>
    </>
  );
}
