import type { StagedCue } from '../animation/staging';
import { attemptAsync, type Result } from '../shared/refusal';
import type { Board } from './board';
import { CanvasView, type ViewOptions } from './canvas-view';
import { requestGpu } from './gpu/device';
import { RenderScene } from './scene';

/** The 3D view. Without working WebGPU it is refused, with what the player can do about it. */
export function createGpuBoard(options: ViewOptions): Promise<Result<Board>> {
  return attemptAsync(async () => {
    const gpu = await requestGpu();
    const viewpointListeners = new Set<() => void>();
    const cueListeners = new Set<(cue: StagedCue) => void>();
    const scene = new RenderScene({
      changed: () => view.loop.redraw(),
      viewpointChanged: () => tell(viewpointListeners, undefined),
      cueCame: (cue) => tell(cueListeners, cue),
    });
    const view: CanvasView = new CanvasView(scene, gpu, options);

    return {
      element: view.canvas,
      viewpoint: scene.rig,
      showScenery: scene.showScenery.bind(scene),
      cellsChanged: scene.cellsChanged.bind(scene),
      showRoom: scene.showRoom.bind(scene),
      showFigures: scene.showFigures.bind(scene),
      skip: scene.skip.bind(scene),
      showOverlay: scene.showOverlay.bind(scene),
      showSearch: scene.showSearch.bind(scene),
      setPreferences: scene.setPreferences.bind(scene),
      pick: scene.pick.bind(scene),
      locate: scene.locate.bind(scene),
      legibleCells: scene.legibleCells.bind(scene),
      onViewpointChange: (listener) => subscribe(viewpointListeners, listener),
      onCue: (listener) => subscribe(cueListeners, listener),
      settled: () => view.loop.settled(),
      drawn: () => view.loop.drawn(),
      dispose: () => view.dispose(),
    };
  });
}

/** Listeners are called in the middle of a frame, and a fault in one must not end the 3D view. */
function tell<News>(listeners: ReadonlySet<(news: News) => void>, news: News): void {
  for (const listener of listeners) {
    try {
      listener(news);
    } catch (error) {
      reportError(error);
    }
  }
}

function subscribe<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
