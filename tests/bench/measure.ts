const WARM_UP_MS = 300;
const ROUND_MS = 60;
const LEAST_ROUNDS = 3;

/** One call's result, and its milliseconds without any that the processor gave to other programs. */
export function timed(work) {
  const [clock, cpu] = [performance.now(), process.cpuUsage()];
  const result = work();
  const elapsed = performance.now() - clock;
  const { user, system } = process.cpuUsage(cpu);
  // Processor time also counts the collector's and compiler's threads, so the lesser is nearer the truth.
  return { result, ms: Math.min(elapsed, (user + system) / 1000 || elapsed) };
}

export function percentile(values, percent) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor((sorted.length * percent) / 100))];
}

export const median = (values) => percentile(values, 50);

export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/**
 * Warms up each of some named functions, then runs them in turn for about `budgetMs`.
 * Returns, by name, the median `ms` of one call and the `result` of the last.
 */
export function race(contenders, { budgetMs = 1500 } = {}) {
  const runners = Object.entries(contenders).map(([name, work]) => {
    let calls = 0;
    let result;
    const { ms } = timed(() => {
      for (const end = performance.now() + WARM_UP_MS; performance.now() < end; calls++) result = work();
    });
    return { name, work, result, repeats: Math.ceil((ROUND_MS * calls) / ms), times: [] };
  });
  const end = performance.now() + budgetMs;
  for (let round = 0; round < LEAST_ROUNDS || performance.now() < end; round++) {
    for (const runner of runners) {
      const { ms } = timed(() => {
        for (let call = 0; call < runner.repeats; call++) runner.result = runner.work();
      });
      runner.times.push(ms / runner.repeats);
    }
  }
  return Object.fromEntries(runners.map(({ name, result, times }) => [name, { result, ms: median(times) }]));
}
