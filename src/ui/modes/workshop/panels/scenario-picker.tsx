import type { JSX } from 'preact';
import { contenderOf, type SearchMethod } from '../../../../shared/protocol/search-method';
import type { Effort } from '../../../../shared/protocol/workshop';
import { lengthDiffers, whyLengthsDiffer } from '../../../../shared/scenario-lengths';
import { Check, into, Slider, stopsBetween } from '../../../parts/widgets/fields';
import { lengthText, NAMES, numberText } from '../explanation';
import type { Tools } from '../tools';
import { ScenarioChart } from './scenario-chart';

export function ScenarioPicker({ bench, searchLab, scenarioLab }: Tools): JSX.Element | null {
  const { map } = bench;
  if (!map.scenario.value) return null;
  const { title, queries } = map.scenario.value;
  const [picked, journey] = [queries[scenarioLab.picked.value], searchLab.journey.value];
  const isOnShow = picked.start === journey?.start && picked.goal === journey.goal;
  // Only on squares are costs lengths, which the scenario's can be compared with.
  const hasLengths = map.shape.value === 'square';
  const isChanged = map.status.value.isEdited || map.units.value.length > 0;
  const why = (method: SearchMethod): string => ` ${whyLengthsDiffer(method, isChanged, picked.map)}`;

  function summaryOf(method: SearchMethod, answers: readonly Effort[]): string {
    if (answers.length < queries.length)
      return `${numberText(answers.length)} of ${numberText(queries.length)} done`;
    const mean = answers.reduce((sum, { expanded }) => sum + expanded, 0) / answers.length;
    const work = `${numberText(Math.round(mean))} expanded on average.`;
    const given = queries.filter(({ length }) => length !== null).length;
    if (!hasLengths || given === 0) return work;
    const misses = answers.filter(({ cost }, index) => lengthDiffers(cost, queries[index].length)).length;
    return `${work} ${numberText(given - misses)} of ${numberText(given)} lengths match the file.${misses > 0 ? why(method) : ''}`;
  }

  const series = bench.methods.value.map((method, index) => {
    const answers = scenarioLab.surveyed.value.map((byMethod) => byMethod[index]);
    return { answers, caption: `${NAMES[contenderOf(method)]}: ${summaryOf(method, answers)}` };
  });
  return (
    <section class="stack" aria-label="Scenario">
      <Slider
        label="Query"
        stops={stopsBetween(1, queries.length)}
        value={scenarioLab.picked.value + 1}
        onSlide={(number) => scenarioLab.pick(number - 1)}
      />
      <p class="muted">
        {title} has {numberText(queries.length)}.
        {isOnShow && picked.length !== null && ` It gives this one a length of ${lengthText(picked.length)}.`}
        {isOnShow && hasLengths && lengthDiffers(journey.cost, picked.length) && why(journey.method)}
      </p>
      <Check
        label="Chart every query"
        checked={scenarioLab.isCharted.value}
        onToggle={into(scenarioLab.isCharted)}
      />
      {scenarioLab.isCharted.value && (
        <ScenarioChart series={series} across={hasLengths ? 'Path length' : 'Path cost'} />
      )}
    </section>
  );
}
