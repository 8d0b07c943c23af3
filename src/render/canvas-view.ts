import { attemptAsync } from '../shared/refusal';
import { type Gpu, requestGpu } from './gpu/device';
import { Renderer } from './gpu/renderer';
import type { Scene } from './scene';

export interface ViewOptions {
  /** The 3D view has stopped for good. */
  onFailure(reason: string): void;
  onNotice(text: string): void;
}

/** The view gives up when its device is lost more often than this within a minute. */
const MOST_LOSSES = 3;
const LOSS_MEMORY_MILLISECONDS = 60_000;

/** Keeps a canvas showing the scene: sizes it, draws when there is cause, and replaces a lost device. */
export class CanvasView {
  readonly canvas = document.createElement('canvas');
  readonly #context = this.canvas.getContext('webgpu') as GPUCanvasContext;
  readonly #resizes = new ResizeObserver(() => this.#measure());
  readonly #scene: Scene;
  readonly #options: ViewOptions;
  /** Null while the device is being replaced, and after the end. */
  #live: { readonly gpu: Gpu; readonly renderer: Renderer } | null = null;
  #ended = false;
  #lossTimes: number[] = [];
  #wanted = false;
  /** A frame has been asked for, or the adapter is still at work on one. */
  #underWay = false;
  #clock = 0;
  #awaitingFrame: (() => void)[] = [];
  #awaitingRest: (() => void)[] = [];

  constructor(scene: Scene, gpu: Gpu, options: ViewOptions) {
    this.#scene = scene;
    this.#options = options;
    this.canvas.style.cssText = 'display: block; width: 100%; height: 100%; contain: size';
    this.#resizes.observe(this.canvas);
    this.#adopt(gpu);
  }

  redraw(): void {
    if (!this.#wanted && !this.#underWay) this.#clock = performance.now();
    this.#wanted = true;
    this.#schedule();
  }

  drawn(): Promise<void> {
    if (this.#ended) return Promise.resolve();
    this.redraw();
    return new Promise((resolve) => this.#awaitingFrame.push(resolve));
  }

  settled(): Promise<void> {
    if (this.#ended) return Promise.resolve();
    this.redraw();
    return new Promise((resolve) => this.#awaitingRest.push(resolve));
  }

  dispose(): void {
    this.#ended = true;
    this.#live?.gpu.device.destroy();
    this.#live = null;
    this.#resizes.disconnect();
    this.canvas.remove();
    for (const resolve of [...this.#awaitingFrame, ...this.#awaitingRest]) resolve();
  }

  #adopt(gpu: Gpu): void {
    const format = navigator.gpu.getPreferredCanvasFormat();
    this.#context.configure({ device: gpu.device, format });
    this.#live = { gpu, renderer: new Renderer(gpu.device, format) };
    gpu.device.lost.then(() => this.#replaceDevice());
    this.redraw();
  }

  async #replaceDevice(): Promise<void> {
    this.#live = null;
    if (this.#ended) return;
    const now = performance.now();
    this.#lossTimes = [...this.#lossTimes.filter((time) => now - time < LOSS_MEMORY_MILLISECONDS), now];
    if (this.#lossTimes.length > MOST_LOSSES)
      return this.#fail('The graphics device keeps being lost. Reload the page to try the 3D view again.');
    const replacement = await attemptAsync(requestGpu);
    if (this.#ended) return replacement.ok ? replacement.value.device.destroy() : undefined;
    if (!replacement.ok) return this.#fail(`The graphics device was lost. ${replacement.reason}`);
    this.#adopt(replacement.value);
    this.#options.onNotice('The graphics device was lost and has been restarted.');
  }

  #fail(reason: string): void {
    this.dispose();
    this.#options.onFailure(reason);
  }

  #measure(): void {
    const { clientWidth, clientHeight } = this.canvas;
    const { camera } = this.#scene.rig;
    const isSame = clientWidth === camera.width && clientHeight === camera.height;
    if (clientWidth > 0 && clientHeight > 0 && !isSame) this.#scene.rig.resize(clientWidth, clientHeight);
  }

  /** Browsers run no animation frames in a hidden tab, so nothing is drawn there. */
  #schedule(): void {
    if (this.#underWay || !this.#wanted || !this.#live) return;
    this.#underWay = true;
    requestAnimationFrame(this.#frame);
  }

  readonly #frame = async (): Promise<void> => {
    const live = this.#live;
    if (live) await this.#draw(live.gpu, live.renderer);
    this.#underWay = false;
    this.#schedule();
  };

  async #draw({ device, isSoftware }: Gpu, renderer: Renderer): Promise<void> {
    const scene = this.#scene;
    const now = performance.now();
    this.#measure();
    scene.advance((now - this.#clock) / 1000, false);
    this.#clock = now;
    this.#sizeCanvas(device.limits.maxTextureDimension2D);
    const complete = renderer.draw(scene, this.#context.getCurrentTexture());
    const atRest = complete && !scene.moving;
    this.#wanted = !atRest || scene.rig.orbiting;

    const waiting = [
      ...(complete ? this.#awaitingFrame.splice(0) : []),
      ...(atRest ? this.#awaitingRest.splice(0) : []),
    ];
    // A software adapter would otherwise fall ever further behind the page.
    if (isSoftware || waiting.length > 0) await device.queue.onSubmittedWorkDone().catch(() => {});
    for (const resolve of waiting) resolve();
  }

  #sizeCanvas(longestSide: number): void {
    const { width, height } = this.#scene.rig.camera;
    const ratio = Math.min(devicePixelRatio, longestSide / Math.max(width, height));
    const across = Math.max(1, Math.round(width * ratio));
    const down = Math.max(1, Math.round(height * ratio));
    if (this.canvas.width !== across) this.canvas.width = across;
    if (this.canvas.height !== down) this.canvas.height = down;
  }
}
