import { batch, signal } from '@preact/signals';
import { LatestQuery } from '../../../client/latest-query';
import { type FloorRequest, type ParameterName, resolveParameters } from '../../../shared/protocol/generator';
import { attempt } from '../../../shared/refusal';
import { GrowthReplay } from './growth-replay';
import type { MapRequest } from './open-map';
import { playWithin } from './pace';
import type { Workbench } from './workbench';

export type Recipe = Required<Omit<FloorRequest, 'seed'>>;

export const DEFAULT_RECIPE: Recipe = { depth: 1, parameters: {} };

export function recipeOf(floor: FloorRequest | null): Recipe {
  return floor ? { depth: floor.depth, parameters: floor.parameters ?? {} } : DEFAULT_RECIPE;
}

const RANGES: readonly (readonly [ParameterName, ParameterName])[] = [
  ['minRoomWidth', 'maxRoomWidth'],
  ['minRoomHeight', 'maxRoomHeight'],
  ['minCorridor', 'maxCorridor'],
];
/** Playback starts at the slowest pace that would finish in about this time. */
const GROWTH_SECONDS = 12;

/** What floor to generate, and the playback of how it grew. */
export class GeneratorLab {
  /** The controls' values. If they are refused, they return to `accepted`. */
  readonly recipe = signal(DEFAULT_RECIPE);
  /** The last recipe that gave a floor. */
  readonly accepted = signal(DEFAULT_RECIPE);
  readonly playback = signal<GrowthReplay | null>(null);
  readonly #bench: Workbench;
  readonly #floors = new LatestQuery();
  readonly #growths = new LatestQuery();

  constructor(bench: Workbench) {
    this.#bench = bench;
    bench.watch(() => this.stopPlayback(), bench.tab, bench.map.loading);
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
    this.accepted.value = recipeOf(floor);
    this.recipe.value = this.accepted.peek();
    page.showSeed(floor.seed);
  }

  generate(changes: Partial<Recipe> = {}): void {
    this.recipe.value = { ...this.recipe.peek(), ...changes };
    // Waiting requests are dropped. One already sent replaces the worker's map, so it is always shown.
    this.#floors.ask(
      () => this.#load(),
      () => {},
    );
  }

  /** If a range's ends cross, both take the new value. */
  setParameter(name: ParameterName, value: number): void {
    const parameters: Partial<Record<ParameterName, number>> = {
      ...this.recipe.peek().parameters,
      [name]: value,
    };
    for (const [least, greatest] of RANGES) {
      const isCrossed = (parameters[least] ?? 0) > (parameters[greatest] ?? Infinity);
      if (isCrossed && (name === least || name === greatest))
        Object.assign(parameters, { [least]: value, [greatest]: value });
    }
    this.generate({ parameters });
  }

  startPlayback(): void {
    const { map, page, isGrowing } = this.#bench;
    const view = map.view.peek();
    const floor = view?.floor;
    if (!floor) return;
    map.ask(
      this.#growths,
      (workshop) => workshop.growth(floor),
      (growth) => {
        isGrowing.value = true;
        const replay = new GrowthReplay(growth, view.cells, map, page.board);
        this.playback.value = replay;
        playWithin(replay, GROWTH_SECONDS);
      },
    );
  }

  stopPlayback(): void {
    this.#growths.cancel();
    const playback = this.playback.peek();
    if (!playback) return;
    playback.pause();
    batch(() => {
      this.playback.value = null;
      this.#bench.isGrowing.value = false;
      this.#bench.map.showAgain();
    });
  }

  async #load(): Promise<void> {
    const { map, page } = this.#bench;
    const recipe = this.recipe.peek();
    const isLoaded = await map.load(async (workshop) => {
      const checked = attempt(() => resolveParameters(recipe.depth, recipe.parameters, 'label'));
      return checked.ok ? workshop.generate({ seed: page.seed.peek(), ...recipe }) : checked;
    });
    if (isLoaded) this.accepted.value = recipe;
    else if (this.recipe.peek() === recipe) this.recipe.value = this.accepted.peek();
  }
}
