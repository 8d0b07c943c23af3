const LABEL_WIDTH = 46;

const rounded = (value) => Number(value.toPrecision(3));

function format(value, unit) {
  if (unit !== 'ms') return `${rounded(value)} ${unit}`.trim();
  if (value < 1) return `${rounded(value * 1000)} µs`;
  return value < 1000 ? `${rounded(value)} ms` : `${rounded(value / 1000)} s`;
}

function printRow(label, parts) {
  console.log(`${label.padEnd(LABEL_WIDTH)} ${parts.filter(Boolean).join('  ')}`);
}

const verdict = (isMet) => (isMet ? 'met' : 'MISSED');

/** Prints our figure beside a peer's, where less is better. `target` is a ratio, and `preprocessing` our one-off milliseconds. */
export function reportRatio(label, { ours, peer, peerName, unit = 'ms', target, preprocessing }) {
  const ratio = peer / ours;
  printRow(label, [
    format(ours, unit).padStart(9),
    `${peerName} ${format(peer, unit).padStart(9)}`,
    `${ratio.toFixed(1)}×`.padStart(6),
    target && `target ${target}× ${verdict(ratio >= target)}`,
    preprocessing !== undefined && `preprocessing ${format(preprocessing, 'ms')}`,
  ]);
  return ratio;
}

/** Prints a figure that has no peer, with the most that it may be, if there is such a budget. */
export function reportFigure(label, { value, unit = 'ms', budget, note }) {
  printRow(label, [
    format(value, unit).padStart(9),
    budget !== undefined && `budget ${format(budget, unit)} ${verdict(value <= budget)}`,
    note,
  ]);
}
