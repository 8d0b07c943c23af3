import { attemptAsync } from '../shared/refusal';
import { FrameLoop, type FrameReport, type FrameRequest, type Painter } from './frame-loop';
import { type Gpu, refuseToStart, requestGpu } from './gpu/device';
import { Renderer } from './gpu/renderer';
import { QUALITIES, QUALITY_NAMES, type Quality, QualityGovernor } from './quality';
import type { RenderScene } from './scene';

export interface ViewOptions {
  /** The 3D view has stopped for good. */
  onFailure(reason: string): void;
  onNotice(text: string): void;
}

/** The 3D view stops when its device is lost more often than this within a minute. */
const MOST_LOSSES = 3;
const LOSS_MEMORY_MILLISECONDS = 60_000;
/** A still picture is redrawn at this multiple of the resolution, unless the screen is already this dense. */
const STILL_RATIO = 1.5;

interface Live {
  readonly gpu: Gpu;
  readonly renderer: Renderer;
  readonly governor: QualityGovernor;
}

/** Keeps a canvas showing the scene: sizes it, picks the quality, and replaces a device that is lost or at fault. */
export class CanvasView implements Painter {
  readonly canvas = document.createElement('canvas');
  readonly loop = new FrameLoop(this);
  readonly #resizes = new ResizeObserver(() => this.#measure());
  readonly #scene: RenderScene;
  readonly #options: ViewOptions;
  /** Null while the device is being replaced, and after `dispose`. */
  #live: Live | null = null;
  #hasSize = false;
  #ended = false;
  #lossTimes: number[] = [];
  /** Places in QUALITY_NAMES: of the last frame's quality, and of the best that has brought no GPU error. */
  #rank = QUALITY_NAMES.length - 1;
  #bestRank = this.#rank;

  constructor(scene: RenderScene, gpu: Gpu, options: ViewOptions) {
    this.#scene = scene;
    this.#options = options;
    this.canvas.style.cssText = 'display: block; width: 100%; height: 100%; contain: size';
    this.#adopt(gpu);
    this.#resizes.observe(this.canvas);
  }

  paint(request: FrameRequest): FrameReport | null {
    try {
      return this.#live && this.#paintWith(this.#live, request);
    } catch (error) {
      console.error(error);
      this.#fail(`The 3D view stopped (${(error as Error).message}). Reload the page to try it again.`);
      return null;
    }
  }

  async finished(): Promise<void> {
    // This rejects when the device is lost, which `#deviceLost` handles.
    await this.#live?.gpu.device.queue.onSubmittedWorkDone().catch(() => {});
  }

  dispose(): void {
    this.#ended = true;
    this.#live?.gpu.device.destroy();
    this.#live = null;
    this.#resizes.disconnect();
    this.canvas.remove();
    this.loop.stop();
  }

  #paintWith(
    { gpu, renderer, governor }: Live,
    { milliseconds, followsFrame, wantsStill, mayIdle }: FrameRequest,
  ): FrameReport {
    const scene = this.#scene;
    const { quality: chosen, reducedMotion, covered } = scene.preferences;
    if (followsFrame && chosen === 'auto') governor.record(milliseconds);
    this.#rank = Math.min(QUALITY_NAMES.indexOf(chosen === 'auto' ? governor.level : chosen), this.#bestRank);
    const quality = QUALITIES[QUALITY_NAMES[this.#rank]];
    const isWatched = mayIdle && !covered;
    const idles = isWatched && quality.idles && !reducedMotion;
    // Reading the size forces a layout, so frames in between leave it to the observer.
    if (!this.#hasSize || wantsStill) this.#measure();
    scene.advance(milliseconds / 1000, idles);

    const { moving } = scene;
    const idling = idles || (isWatched && scene.viewpoint.orbiting);
    const stillRatio = this.#pixelRatio(quality, true);
    const ratio = wantsStill && !moving && !idling ? stillRatio : this.#pixelRatio(quality, false);
    const complete = renderer.draw(quality, ratio);
    return { complete, moving, idling, rough: ratio < stillRatio, slow: gpu.isSoftware };
  }

  #measure(): void {
    const { clientWidth, clientHeight } = this.canvas;
    this.#hasSize = clientWidth > 0 && clientHeight > 0;
    this.#scene.viewpoint.resize(clientWidth, clientHeight);
  }

  #pixelRatio({ samples, mostPixels }: Quality, isStill: boolean): number {
    const { width, height } = this.#scene.viewpoint.camera;
    const affordable = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (width * height)));
    if (!isStill || samples > 1) return affordable;
    return Math.min(affordable * STILL_RATIO, Math.max(devicePixelRatio, STILL_RATIO));
  }

  #adopt(gpu: Gpu): void {
    const { device, isSoftware } = gpu;
    try {
      this.#live = {
        gpu,
        renderer: new Renderer(this.#scene, device, this.canvas),
        governor: new QualityGovernor(isSoftware),
      };
    } catch (error) {
      device.destroy();
      refuseToStart(error as Error);
    }
    // One fault brings many errors, and only the first counts.
    device.addEventListener(
      'uncapturederror',
      ({ error }) => this.#live?.gpu === gpu && this.#stepDown(error),
    );
    device.lost.then(() => this.#live?.gpu === gpu && this.#deviceLost());
    this.loop.redraw();
  }

  /** An error leaves the device alive, but spoils every frame that uses what failed. A new device has none of that. */
  #stepDown(error: GPUError): void {
    const cause = `The graphics adapter ${error instanceof GPUOutOfMemoryError ? 'ran out of memory' : 'reported an error'}`;
    this.#rank = this.#bestRank = this.#rank - 1;
    if (this.#rank < 0) this.#fail(`${cause}. Reload the page to try the 3D view again.`);
    else
      this.#replaceDevice(
        `${cause}, so the picture quality is at most ${QUALITY_NAMES[this.#rank]} until you reload.`,
      );
  }

  #deviceLost(): void {
    const now = performance.now();
    this.#lossTimes = [...this.#lossTimes.filter((time) => now - time < LOSS_MEMORY_MILLISECONDS), now];
    if (this.#lossTimes.length > MOST_LOSSES)
      this.#fail('The graphics device keeps being lost. Reload the page to try the 3D view again.');
    else this.#replaceDevice('The graphics device was lost and has been restarted.');
  }

  async #replaceDevice(notice: string): Promise<void> {
    this.#live?.gpu.device.destroy();
    this.#live = null;
    const replaced = await attemptAsync(async () => {
      const gpu = await requestGpu();
      if (this.#ended) gpu.device.destroy();
      else this.#adopt(gpu);
    });
    if (this.#ended) return;
    if (replaced.ok) this.#options.onNotice(notice);
    else this.#fail(`The graphics device was lost. ${replaced.reason}`);
  }

  #fail(reason: string): void {
    this.dispose();
    this.#options.onFailure(reason);
  }
}
