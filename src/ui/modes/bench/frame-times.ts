import { Renderer } from '../../../render/gpu/renderer';
import { QUALITIES, type QualityName } from '../../../render/quality';
import { RenderScene } from '../../../render/scene';
import { type Cells, createCells, findFeature } from '../../../shared/grid/cells';
import { cellAt, columnOf, rowOf } from '../../../shared/grid/grid';

export const BENCH_WIDTH = 1280;
export const BENCH_HEIGHT = 720;
const LEAST_BATCH_MS = 300;

interface BenchCase {
  readonly quality: QualityName;
  readonly columns: number;
  readonly rows: number;
  readonly view: 'as in play' | 'whole map';
}

/** A case, with its mean milliseconds a frame. */
export interface FrameTimes extends BenchCase {
  readonly mainThread: number;
  readonly frame: number;
}

const BENCH_CASES: readonly BenchCase[] = [
  { quality: 'low', columns: 80, rows: 60, view: 'as in play' },
  { quality: 'low', columns: 80, rows: 60, view: 'whole map' },
  { quality: 'low', columns: 256, rows: 256, view: 'whole map' },
  { quality: 'low', columns: 1024, rows: 1024, view: 'as in play' },
  { quality: 'low', columns: 1024, rows: 1024, view: 'whole map' },
  { quality: 'medium', columns: 80, rows: 60, view: 'as in play' },
  { quality: 'high', columns: 80, rows: 60, view: 'as in play' },
  { quality: 'high', columns: 80, rows: 60, view: 'whole map' },
];

/** Draws frames back to back, so that the screen's refresh rate does not hide how quick they are. */
export async function* timeFrames(
  device: GPUDevice,
  canvas: HTMLCanvasElement,
  floor: Cells,
): AsyncGenerator<FrameTimes> {
  const scene = new RenderScene();
  const renderer = new Renderer(scene, device, canvas);
  scene.viewpoint.resize(BENCH_WIDTH, BENCH_HEIGHT);
  const draw = (quality: QualityName): boolean => {
    scene.advance(0, false);
    return renderer.draw(QUALITIES[quality], 1);
  };

  for (const benchCase of BENCH_CASES) {
    const cells = repeated(floor, benchCase.columns, benchCase.rows);
    scene.showScenery({ cells, region: 'crypt', lighting: 'torches' });
    if (benchCase.view === 'whole map') scene.viewpoint.fit();
    else scene.viewpoint.centre(findFeature(cells, 'stairsUp'));
    while (!draw(benchCase.quality)) await new Promise(requestAnimationFrame);
    await device.queue.onSubmittedWorkDone();

    // Batches double until one is long enough to swamp the wait for the GPU's answer.
    for (let frames = 1, elapsed = 0; elapsed <= LEAST_BATCH_MS; frames *= 2) {
      const start = performance.now();
      for (let frame = 0; frame < frames; frame++) draw(benchCase.quality);
      const mainThread = (performance.now() - start) / frames;
      await device.queue.onSubmittedWorkDone();
      elapsed = performance.now() - start;
      if (elapsed > LEAST_BATCH_MS) yield { ...benchCase, mainThread, frame: elapsed / frames };
    }
  }
}

/** Copies of one floor side by side, so that every size of map has the same ground on screen. */
export function repeated(floor: Cells, columns: number, rows: number): Cells {
  const cells = createCells({ shape: 'hex', columns, rows });
  for (let cell = 0; cell < cells.words.length; cell++) {
    cells.words[cell] =
      floor.words[cellAt(floor, columnOf(cells, cell) % floor.columns, rowOf(cells, cell) % floor.rows)];
  }
  return cells;
}
