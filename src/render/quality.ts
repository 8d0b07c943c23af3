import type { Preferences } from './board';

export type QualityName = Exclude<Preferences['quality'], 'auto'>;

export interface Quality {
  /** Samples a pixel, for anti-aliasing. */
  readonly samples: 1 | 4;
  /** Stone has a grain. */
  readonly detailed: boolean;
  /** 0 for no shadow map: soft shade from the neighbouring cells stands in. */
  readonly shadowMapSide: number;
  /** Bright things bloom, and something floats in the air. */
  readonly glows: boolean;
  /** Flames, water and figures have idle motion. */
  readonly idles: boolean;
  /** A denser screen than this is drawn at less than its full resolution. */
  readonly mostPixels: number;
}

export const QUALITIES: Readonly<Record<QualityName, Quality>> = {
  low: { samples: 1, detailed: false, shadowMapSide: 0, glows: false, idles: false, mostPixels: 2.1e6 },
  medium: { samples: 4, detailed: true, shadowMapSide: 1024, glows: false, idles: true, mostPixels: 3.7e6 },
  high: { samples: 4, detailed: true, shadowMapSide: 2048, glows: true, idles: true, mostPixels: 8.3e6 },
};

/** From the cheapest to the best. */
export const QUALITY_NAMES = Object.keys(QUALITIES) as QualityName[];

/** Below each level, the next one down and the typical frame time that calls for it. */
const STEPS_DOWN = {
  high: { to: 'medium', milliseconds: 24 },
  // A phone that saves power runs at 30 frames a second whatever is drawn.
  medium: { to: 'low', milliseconds: 38 },
} as const;
const WINDOW_MILLISECONDS = 1500;
/** The first frames at any level wait for shaders to compile. */
const WARM_UP_FRAMES = 3;
const LEAST_FRAMES = 5;

/** Picks the best quality that keeps frames quick. It only steps down, so the picture never flickers between two. */
export class QualityGovernor {
  level: QualityName;
  #times: number[] = [];

  constructor(isSoftware: boolean) {
    this.level = isSoftware ? 'low' : 'high';
  }

  /** Takes the time between two frames that were drawn one straight after the other. */
  record(milliseconds: number): void {
    if (this.level === 'low') return;
    this.#times.push(milliseconds);
    const times = this.#times.slice(WARM_UP_FRAMES);
    if (times.length < LEAST_FRAMES || times.reduce((sum, time) => sum + time) < WINDOW_MILLISECONDS) return;
    this.#times = [];
    const step = STEPS_DOWN[this.level];
    if (times.sort((a, b) => a - b)[times.length >> 1] > step.milliseconds) this.level = step.to;
  }
}
