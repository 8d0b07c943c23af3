import type { JSX } from 'preact';
import { CONTENDERS, contenderOf } from '../../../../shared/protocol/search-method';
import { lengthText, NAMES, numberText } from '../explanation';
import type { Tools } from '../tools';

const NONE = '–';

export function ComparisonTable({ bench, searchLab }: Tools): JSX.Element {
  const contestants = searchLab.comparison.value;
  const shape = bench.map.shape.value;
  const hasTurns = shape === 'hex';
  const missed = contestants?.filter(({ isOptimal }) => !isOptimal) ?? [];
  return (
    <div class="comparison-box">
      <table class="comparison" aria-label="All methods on this query">
        <thead>
          <tr>
            <th scope="col">Method</th>
            <th scope="col">{hasTurns ? 'Cost' : 'Length'}</th>
            {hasTurns && <th scope="col">Turns</th>}
            <th scope="col">Expanded</th>
            <th scope="col">Time</th>
            <th scope="col">
              <abbr title="Preparation, once for each map">Prep.</abbr>
            </th>
          </tr>
        </thead>
        <tbody>
          {CONTENDERS[shape].map((contender) => {
            const row = contestants?.find((contestant) => contestant.contender === contender);
            return (
              <tr key={contender} aria-current={contender === contenderOf(bench.method.value)}>
                <th scope="row">{NAMES[contender]}</th>
                <td class={row?.isOptimal === false ? 'bad' : undefined}>
                  {row?.isOptimal === false && (
                    <span role="img" aria-label="missed the optimum">
                      ▲{' '}
                    </span>
                  )}
                  {figure(row?.cost, hasTurns ? numberText : lengthText)}
                </td>
                {hasTurns && <td>{figure(row?.turns)}</td>}
                <td>{figure(row?.expanded)}</td>
                <td>{figure(row?.milliseconds, duration)}</td>
                <td>{figure(row?.preparationMs, duration)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class={missed.length > 0 ? 'verdict small bad' : 'verdict small muted'}>
        {missed.length > 0 &&
          `▲ Missed the optimum: ${missed.map(({ contender }) => NAMES[contender]).join(', ')}.`}
        {missed.length === 0 && typeof contestants?.[0].cost === 'number' && 'All found the optimum.'}
      </p>
    </div>
  );
}

function figure(value: number | null | undefined, format = numberText): string {
  return typeof value === 'number' ? format(value) : NONE;
}

function duration(milliseconds: number): string {
  const [value, unit] = milliseconds < 1 ? [milliseconds * 1000, 'µs'] : [milliseconds, 'ms'];
  return `${numberText(Number(value.toPrecision(2)))} ${unit}`;
}
