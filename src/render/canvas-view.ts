import { attemptAsync } from '../shared/refusal';
import { type Gpu, requestGpu } from './gpu/device';
import { Renderer } from './gpu/renderer';
import { QUALITIES, type Quality, QualityGovernor } from './quality';
import type { Scene } from './scene';

export interface ViewOptions {
  /** The 3D view has stopped for good. */
  onFailure(reason: string): void;
  onNotice(text: string): void;
}

/** The view gives up when its device is lost more often than this within a minute. */
const MOST_LOSSES = 3;
const LOSS_MEMORY_MILLISECONDS = 60_000;
/** Without anti-aliasing, a picture that has stood still this long is drawn once more, this much finer. */
const STILL_MILLISECONDS = 400;
const STILL_RATIO = 1.5;

interface Live {
  readonly gpu: Gpu;
  readonly renderer: Renderer;
  readonly governor: QualityGovernor;
}

/** Keeps a canvas showing the scene: sizes it, draws when there is cause, and replaces a lost device. */
export class CanvasView {
  readonly canvas = document.createElement('canvas');
  readonly #context = this.canvas.getContext('webgpu') as GPUCanvasContext;
  readonly #resizes = new ResizeObserver(() => this.#measure());
  readonly #scene: Scene;
  readonly #options: ViewOptions;
  /** Null while the device is being replaced, and after the end. */
  #live: Live | null = null;
  #ended = false;
  #lossTimes: number[] = [];
  #wanted = false;
  /** A frame has been asked for, or the adapter is still at work on one. */
  #underWay = false;
  #clock = 0;
  #followsFrame = false;
  #stillTimer = 0;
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
    if (!this.#wanted) this.#clock = performance.now();
    clearTimeout(this.#stillTimer);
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
    this.#live = {
      gpu,
      renderer: new Renderer(gpu.device, format),
      governor: new QualityGovernor(gpu.isSoftware),
    };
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

  readonly #crash = (error: Error): void => {
    console.error(error);
    this.#fail(`The 3D view stopped (${error.message}). Reload the page to try it again.`);
  };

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
    if (live) await this.#draw(live).catch(this.#crash);
    this.#underWay = false;
    this.#schedule();
  };

  async #draw({ gpu, renderer, governor }: Live): Promise<void> {
    const scene = this.#scene;
    const { quality: chosen, reducedMotion } = scene.preferences;
    const now = performance.now();
    const elapsed = now - this.#clock;
    this.#clock = now;
    if (this.#followsFrame && chosen === 'auto') governor.record(elapsed);
    const quality = QUALITIES[chosen === 'auto' ? governor.level : chosen];
    const idles = quality.idles && !reducedMotion;
    this.#measure();
    scene.advance(elapsed / 1000, idles);

    const endless = idles || scene.rig.orbiting;
    const isStill = !scene.moving && !endless && this.#awaitingRest.length > 0;
    this.#sizeCanvas(quality, isStill, gpu.device.limits.maxTextureDimension2D);
    const complete = renderer.draw(scene, this.#context.getCurrentTexture(), quality);
    const atRest = complete && !scene.moving;
    this.#followsFrame = this.#wanted = !atRest || endless;
    if (!this.#wanted && !isStill && quality.samples === 1) {
      this.#stillTimer = window.setTimeout(() => this.settled(), STILL_MILLISECONDS);
    }

    const hasWaiters = this.#awaitingFrame.length + this.#awaitingRest.length > 0;
    const waiting = complete && hasWaiters ? this.#takeWaiters(atRest) : undefined;
    // A software adapter would otherwise fall ever further behind the page.
    if (gpu.isSoftware || waiting) await gpu.device.queue.onSubmittedWorkDone().catch(() => {});
    if (waiting) for (const resolve of waiting) resolve();
  }

  #takeWaiters(atRest: boolean): (() => void)[] | undefined {
    const waiting = [...this.#awaitingFrame.splice(0), ...(atRest ? this.#awaitingRest.splice(0) : [])];
    return waiting.length > 0 ? waiting : undefined;
  }

  #sizeCanvas({ samples, mostPixels }: Quality, isStill: boolean, longestSide: number): void {
    const { width, height } = this.#scene.rig.camera;
    const affordable = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (width * height)));
    const finer =
      isStill && samples === 1
        ? Math.min(affordable * STILL_RATIO, Math.max(devicePixelRatio, STILL_RATIO))
        : affordable;
    const ratio = Math.min(finer, longestSide / Math.max(width, height));
    const across = Math.max(1, Math.round(width * ratio));
    const down = Math.max(1, Math.round(height * ratio));
    if (this.canvas.width !== across) this.canvas.width = across;
    if (this.canvas.height !== down) this.canvas.height = down;
  }
}
