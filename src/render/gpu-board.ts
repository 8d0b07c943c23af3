import { attemptAsync, type Result } from '../shared/refusal';
import type { Board } from './board';
import { CanvasView, type ViewOptions } from './canvas-view';
import { requestGpu } from './gpu/device';
import { RenderScene } from './scene';

/** The 3D view: a scene, on a canvas. Without working WebGPU it is refused, with what the player can do about it. */
export function createGpuBoard(options: ViewOptions): Promise<Result<Board>> {
  return attemptAsync(async () => {
    const scene = new RenderScene(() => view.loop.redraw());
    const view: CanvasView = new CanvasView(scene, await requestGpu(), options);
    return Object.assign(scene, {
      element: view.canvas,
      settled: () => view.loop.settled(),
      drawn: () => view.loop.drawn(),
      dispose: () => view.dispose(),
    });
  });
}
