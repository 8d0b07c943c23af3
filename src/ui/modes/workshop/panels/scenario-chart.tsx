import type { JSX } from 'preact';
import type { Effort } from '../../../../shared/protocol/workshop';
import './scenario-chart.css';

const [WIDTH, HEIGHT] = [320, 200];
const PLOT = { left: 46, right: WIDTH - 20, top: 20, bottom: HEIGHT - 32 };
const MARKS = ['dots', 'crosses'];
const SHORT_NUMBERS = new Intl.NumberFormat('en', { notation: 'compact' });

interface Series {
  readonly answers: readonly Effort[];
  readonly caption: string;
}

/** Cells expanded, on a logarithmic scale, against the cost of the path: a mark for each query that has one. */
export function ScenarioChart({
  series,
  across,
}: {
  series: readonly Series[];
  across: string;
}): JSX.Element {
  const all = series.flatMap(({ answers }) => answers);
  const costTicks = ticksUpTo(all.reduce((most, { cost }) => Math.max(most, cost ?? 0), 1));
  const decades = Math.ceil(Math.log10(all.reduce((most, { expanded }) => Math.max(most, expanded), 10)));
  const xOf = (cost: number): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * cost) / costTicks[costTicks.length - 1];
  const yOf = (expanded: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.log10(expanded)) / decades;
  const marksOf = ({ answers }: Series, shape: string): string =>
    answers
      .map(({ cost, expanded }) =>
        cost === null ? '' : `M${xOf(cost).toFixed(1)} ${yOf(expanded).toFixed(1)}${shape}`,
      )
      .join('');
  return (
    <figure class="small scenario-chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`Cells expanded against ${across.toLowerCase()}`}
      >
        {Array.from({ length: decades + 1 }, (_, power) => 10 ** power).map((expanded) => (
          <g key={expanded} transform={`translate(${PLOT.left} ${yOf(expanded)})`}>
            <line x2={PLOT.right - PLOT.left} />
            <text x={-5} y={4} text-anchor="end">
              {SHORT_NUMBERS.format(expanded)}
            </text>
          </g>
        ))}
        {costTicks.map((cost) => (
          <text key={cost} x={xOf(cost)} y={PLOT.bottom + 14} text-anchor="middle">
            {SHORT_NUMBERS.format(cost)}
          </text>
        ))}
        <text x={0} y={10}>
          Cells expanded
        </text>
        <text x={PLOT.right} y={HEIGHT - 3} text-anchor="end">
          {across}
        </text>
        {series.map((each, index) => (
          <path key={index} class={MARKS[index]} d={marksOf(each, index === 0 ? 'h0' : 'm-2 0h4m-2 -2v4')} />
        ))}
      </svg>
      <figcaption>
        {series.map((each, index) => (
          <p key={index} class={MARKS[index]}>
            {each.caption}
          </p>
        ))}
      </figcaption>
    </figure>
  );
}

/** From 0 to at least `most`, in up to five round steps. */
function ticksUpTo(most: number): number[] {
  const unit = 10 ** Math.floor(Math.log10(most / 5));
  const step = unit * ([1, 2, 5].find((size) => 5 * size * unit >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
}
