import { Renderer } from '../../../render/gpu/renderer';
import { QUALITIES, type QualityName } from '../../../render/quality';
import { RenderScene } from '../../../render/scene';
import { type Cells, createCells, terrainAt } from '../../../shared/grid/cells';
import { cellAt, columnOf, rowOf } from '../../../shared/grid/grid';

export const BENCH_WIDTH = 1280;
export const BENCH_HEIGHT = 720;
/** Each case draws for about this long. */
const CASE_MILLISECONDS = 600;

export interface BenchCase {
  readonly quality: QualityName;
  readonly columns: number;
  readonly rows: number;
  readonly view: 'as in play' | 'whole map';
}

/** Mean milliseconds a frame. */
export interface FrameTimes {
  readonly mainThread: number;
  readonly frame: number;
}

export const BENCH_CASES: readonly BenchCase[] = [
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
export class FrameTimer {
  readonly #device: GPUDevice;
  readonly #renderer: Renderer;
  readonly #scene = new RenderScene();

  constructor(device: GPUDevice, canvas: HTMLCanvasElement) {
    this.#device = device;
    this.#renderer = new Renderer(this.#scene, device, canvas);
    this.#scene.viewpoint.resize(BENCH_WIDTH, BENCH_HEIGHT);
  }

  async measure(floor: Cells, { quality, columns, rows, view }: BenchCase): Promise<FrameTimes> {
    const scene = this.#scene;
    const cells = repeated(floor, columns, rows);
    scene.showScenery({ cells, region: 'crypt', lighting: 'torches' });
    if (view === 'whole map') scene.viewpoint.fit();
    else
      scene.viewpoint.centre(
        cells.words.findIndex((_, cell) => terrainAt(cells, cell).feature === 'stairsUp'),
      );
    while (!this.#draw(quality)) await new Promise(requestAnimationFrame);
    await this.#device.queue.onSubmittedWorkDone();

    // Batches double until one is long enough to swamp the wait for the GPU's answer.
    for (let frames = 1; ; frames *= 2) {
      const start = performance.now();
      for (let frame = 0; frame < frames; frame++) this.#draw(quality);
      const mainThread = (performance.now() - start) / frames;
      await this.#device.queue.onSubmittedWorkDone();
      const elapsed = performance.now() - start;
      if (elapsed > CASE_MILLISECONDS / 2) return { mainThread, frame: elapsed / frames };
    }
  }

  #draw(quality: QualityName): boolean {
    this.#scene.advance(0, false);
    return this.#renderer.draw(QUALITIES[quality], 1);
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
