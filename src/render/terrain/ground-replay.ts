import { dust } from '../../animation/effects';
import type { Timeline } from '../../animation/timeline';
import { type Cells, Fog, fogAt, LAYERS, layerOf, writeLayer } from '../../shared/grid/cells';
import type { HeightField } from './height-field';

/** At the calm pace. */
const [SHIFT_SECONDS, FADE_SECONDS] = [1.1, 0.9];

/**
 * In play a patch changes the ground at once, but the cues that explain it take time. So the drawn cells are a
 * copy, which takes each change when its cue comes. Ground then moves to its new height, and fog fades.
 */
export class GroundReplay {
  readonly #source: Cells;
  readonly #heights: HeightField;
  readonly #timeline: Timeline;
  readonly #waiting = new Set<number>();
  readonly #shifts = new Map<number, { readonly start: number; readonly height: number }>();
  #fadeStart = -Infinity;

  /** `heights` is over the copy. */
  constructor(source: Cells, heights: HeightField, timeline: Timeline) {
    this.#source = source;
    this.#heights = heights;
    this.#timeline = timeline;
  }

  /** From 0, when fog has just changed, to 1. */
  get fade(): number {
    return Math.min(1, (this.#timeline.now - this.#fadeStart) / FADE_SECONDS);
  }

  /** Takes fog and new ground at once, and leaves the rest to its cue. */
  note(changed: readonly number[]): void {
    const { cells, formerFog } = this.#heights;
    this.#heights.note('altered', [...changed, ...formerFog.keys()]);
    formerFog.clear();
    for (const cell of changed) {
      const [word, was] = [this.#source.words[cell], fogAt(cells, cell)];
      const fog = layerOf(word, LAYERS.fog);
      if (fog !== was) formerFog.set(cell, was);
      if (was === Fog.unknown || fog === Fog.unknown) cells.words[cell] = word;
      else writeLayer(cells, cell, LAYERS.fog, fog);
      if (word !== cells.words[cell]) this.#waiting.add(cell);
    }
    if (formerFog.size > 0 && !this.#timeline.reducedMotion) {
      this.#fadeStart = this.#timeline.now;
      this.#timeline.lastUntil(this.#fadeStart + FADE_SECONDS);
    }
  }

  advance(): void {
    const { now } = this.#timeline;
    for (const cell of this.#waiting) {
      const start = this.#timeline.timeOfChange(cell);
      if (start <= now) this.#change(cell, start);
    }
    this.#heights.note('shifted', [...this.#shifts.keys()]);
    for (const [cell, { start, height }] of this.#shifts) {
      const progress = (now - start) / SHIFT_SECONDS;
      if (progress < 1) {
        this.#heights.lags.set(cell, height * (1 - progress * progress));
      } else {
        this.#heights.lags.delete(cell);
        this.#shifts.delete(cell);
      }
    }
  }

  #change(cell: number, start: number): void {
    const [heights, timeline] = [this.#heights, this.#timeline];
    const before = heights.heightOf(cell);
    this.#waiting.delete(cell);
    heights.lags.delete(cell);
    this.#shifts.delete(cell);
    heights.cells.words[cell] = this.#source.words[cell];
    heights.note('altered', [cell]);
    const height = before - heights.heightOf(cell);
    if (height === 0 || timeline.reducedMotion) return;
    this.#shifts.set(cell, { start, height });
    timeline.lastUntil(start + SHIFT_SECONDS);
    timeline.addEffect(start, dust({ ...heights.placeOf(cell), y: before }));
  }
}
