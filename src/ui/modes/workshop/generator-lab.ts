import { signal } from '@preact/signals';
import { LatestQuery } from '../../../client/latest-query';
import { type FloorRequest, resolveParameters } from '../../../shared/protocol/generator';
import type { Growth } from '../../../shared/protocol/workshop';
import { attempt } from '../../../shared/refusal';
import { GrowthReplay } from './growth-replay';
import type { MapRequest } from './open-map';
import type { Workbench } from './workbench';

export type Recipe = Required<Omit<FloorRequest, 'seed'>>;

export const DEFAULT_RECIPE: Recipe = { depth: 1, parameters: {} };

export function recipeOf(floor: FloorRequest | null): Recipe {
  return floor ? { depth: floor.depth, parameters: floor.parameters ?? {} } : DEFAULT_RECIPE;
}

/** Playback starts at the slowest pace that would finish in about this time. */
const GROWTH_SECONDS = 12;

/** What floor to generate, and the playback of how it grew. */
export class GeneratorLab {
  /** The controls' values, which always give a floor. */
  readonly recipe = signal(DEFAULT_RECIPE);
  readonly playback = signal<GrowthReplay | null>(null);
  readonly #bench: Workbench;
  readonly #floors = new LatestQuery();

  constructor(bench: Workbench) {
    this.#bench = bench;
    const { map, isGrowing } = bench;
    const growth = bench.answer(() => {
      const floor = isGrowing.value && map.view.value?.floor;
      return floor ? (workshop) => workshop.growth(floor) : null;
    });
    bench.watch(() => this.#play(growth.peek()), growth);
    bench.watch(() => (isGrowing.value = false), bench.tab, map.loading);
    bench.onClose(() => {
      this.#floors.cancel();
      this.playback.peek()?.pause();
    });
  }

  /** Opens an earlier map, and sets Seed, Depth and the sliders to the floor that it began as. */
  async reopen(request: MapRequest): Promise<void> {
    const { map, page } = this.#bench;
    const floor = (await map.load(request)) && map.view.peek()?.floor;
    if (!floor) return;
    this.recipe.value = recipeOf(floor);
    page.showSeed(floor.seed);
  }

  generate(changes: Partial<Recipe> = {}): void {
    const { map, page } = this.#bench;
    const recipe = { ...this.recipe.peek(), ...changes };
    const checked = attempt(() => resolveParameters(recipe.depth, recipe.parameters, 'label'));
    // After a refusal, the copy puts the control back where it was.
    this.recipe.value = checked.ok ? recipe : { ...this.recipe.peek() };
    if (!map.accept(checked)) return;
    // Waiting requests are dropped. One already sent replaces the worker's map, so it is always shown.
    this.#floors.ask(
      () => map.load((workshop) => workshop.generate({ seed: page.seed.peek(), ...recipe })),
      () => {},
    );
  }

  /** With no growth, the open map comes back. */
  #play(growth: Growth | null): void {
    const { map } = this.#bench;
    const grid = map.cells.peek();
    const replay = growth && grid ? new GrowthReplay(growth, grid, this.#bench) : null;
    this.playback.peek()?.pause();
    this.playback.value = replay;
    if (replay) replay.playWithin(GROWTH_SECONDS);
    else map.showAgain();
  }
}
