import type { JSX } from 'preact';
import { ALGORITHMS } from '../../../shared/protocol/search-method';
import { ALGORITHM_NAMES, numberText } from '../explanation';
import type { Tools } from '../tools';

const NONE = '–';

export function ComparisonTable({ tools: { bench, searchLab } }: { tools: Tools }): JSX.Element {
  const contestants = searchLab.comparison.value;
  const hasTurns = bench.map.view.value?.cells.shape === 'hex';
  const missed = contestants?.filter(({ isOptimal }) => !isOptimal) ?? [];
  return (
    <div>
      <table class="comparison" aria-label="All algorithms on this query">
        <thead>
          <tr>
            <th scope="col">Algorithm</th>
            <th scope="col">Cost</th>
            {hasTurns && <th scope="col">Turns</th>}
            <th scope="col">Expanded</th>
            <th scope="col">Time</th>
          </tr>
        </thead>
        <tbody>
          {ALGORITHMS.map((algorithm) => {
            const row = contestants?.find((contestant) => contestant.algorithm === algorithm);
            return (
              <tr key={algorithm} aria-current={algorithm === bench.method.value.algorithm}>
                <th scope="row">{ALGORITHM_NAMES[algorithm]}</th>
                <td class={row?.isOptimal === false ? 'bad' : undefined}>
                  {row?.isOptimal === false && (
                    <span role="img" aria-label="missed the optimum">
                      ▲{' '}
                    </span>
                  )}
                  {figure(row?.cost)}
                </td>
                {hasTurns && <td>{figure(row?.turns)}</td>}
                <td>{figure(row?.expanded)}</td>
                <td>{row ? duration(row.milliseconds) : NONE}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class={missed.length > 0 ? 'verdict bad' : 'verdict muted'}>
        {missed.length > 0 &&
          `▲ Missed the optimum: ${missed.map(({ algorithm }) => ALGORITHM_NAMES[algorithm]).join(', ')}.`}
        {missed.length === 0 && typeof contestants?.[0].cost === 'number' && 'All four found the optimum.'}
      </p>
    </div>
  );
}

function figure(value: number | null | undefined): string {
  return typeof value === 'number' ? numberText(value) : NONE;
}

function duration(milliseconds: number): string {
  const [value, unit] = milliseconds < 1 ? [milliseconds * 1000, 'µs'] : [milliseconds, 'ms'];
  return `${numberText(Number(value.toPrecision(2)))} ${unit}`;
}
