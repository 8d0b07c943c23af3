import { signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { Connection } from '../../../client/connection';
import { requestGpu } from '../../../render/gpu/device';
import { attemptAsync } from '../../../shared/refusal';
import { BENCH_HEIGHT, BENCH_WIDTH, type FrameTimes, timeFrames } from './frame-times';
import './bench.css';

const adapter = signal('');
const progress = signal('Measuring…');
const results = signal<readonly FrameTimes[]>([]);

/** The page at `?bench`, in place of the game: the renderer's frame times on the visitor's own adapter. */
export async function openBench(stage: HTMLElement, frame: HTMLElement): Promise<void> {
  render(<Report />, frame);
  const gpu = await attemptAsync(requestGpu);
  if (!gpu.ok) return report(gpu.reason);
  const { device, info, isSoftware } = gpu.value;
  const name =
    [info.vendor, info.architecture, info.description].filter(Boolean).join(' ') || 'not disclosed';
  adapter.value = isSoftware ? `${name} (software)` : name;

  const canvas = stage.appendChild(document.createElement('canvas'));
  canvas.className = 'bench-picture';
  let fault = '';
  device.addEventListener('uncapturederror', ({ error }) => {
    fault ||= error.message;
  });
  const connection = new Connection();
  connection.onFailure(report);
  const floor = await connection.call((simulation) => simulation.firstFloor('bench'));
  for await (const times of timeFrames(device, canvas, floor)) {
    // A frame that failed was not drawn, so its time means nothing.
    if (fault) return report(`The graphics adapter reported an error: ${fault}`);
    results.value = [...results.value, times];
  }
  report('Finished.');
}

function report(text: string): void {
  progress.value = text;
}

function Report(): JSX.Element {
  return (
    <section class="panel stack bench" aria-label="Rendering benchmark">
      <h1>
        Frame times at {BENCH_WIDTH}×{BENCH_HEIGHT}
      </h1>
      {adapter.value && <p>Adapter: {adapter}</p>}
      <table>
        <thead>
          <tr>
            {['Quality', 'Map', 'View', 'Main thread', 'Frame'].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {results.value.map(({ quality, columns, rows, view, mainThread, frame }, index) => (
            <tr key={index}>
              <td>{quality}</td>
              <td>
                {columns}×{rows}
              </td>
              <td>{view}</td>
              <td>{mainThread.toFixed(2)} ms</td>
              <td>{frame.toFixed(2)} ms</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p role="status">{progress}</p>
    </section>
  );
}
