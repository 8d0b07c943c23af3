import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { routeOverlay } from '../../../client/route-overlay';
import type { Gestures, Pointing } from '../../../input/pointer';
import type { Overlay } from '../../../render/board';
import type { MonsterName } from '../../../shared/content/monsters';
import { NO_CELL } from '../../../shared/grid/grid';
import type { Answered, Query } from '../../../shared/protocol/workshop';
import type { Request } from './open-map';
import type { Workbench } from './workbench';

type Walk = Omit<Query, 'method'>;

/** Handles the units: selecting, placing and sending them, and showing where the selected one could go. */
export class Walker {
  /** The route on show. */
  readonly journey: ReadonlySignal<Answered | null>;
  /** What a newly placed unit is. */
  readonly kind = signal<MonsterName | undefined>(undefined);
  readonly gestures: Gestures = {
    tap: (pointing) => this.#tap(pointing),
    secondary: ({ cell }) => this.#send(cell),
  };
  readonly #bench: Workbench;
  /** Units always take the cheapest path, whatever the Search tab is set to. */
  readonly #method = computed(() => {
    const { speed, diagonals } = this.#bench.method.value;
    return { speed, diagonals };
  });
  /** The walk that is being pointed at or taken. */
  readonly #walk = signal<Walk | null>(null);
  #lastSearched: Walk | null = null;

  constructor(bench: Workbench) {
    this.#bench = bench;
    const { map, subject, hovered, page } = bench;
    const unit = computed(() => (subject.value === 'unit' ? map.selected.value : undefined));
    const reach = bench.answer(() => {
      const [start, method] = [unit.value?.cell, this.#method.value];
      return start === undefined ? null : (workshop) => workshop.reach(start, method);
    });
    this.journey = bench.answer(() => (subject.value === 'unit' ? this.#question() : null));
    bench.watch(() => this.#forget(), map.view);
    bench.watch(() => this.#point(), hovered, unit, page.address.showSearch);
    bench.watch(() => this.#show(), this.journey);
    bench.draw('selected', () => ({
      outlines: [{ cells: unit.value ? [unit.value.cell] : [], ink: 'start' }],
    }));
    bench.draw('reach', () => reach.value && { areas: [{ cells: reach.value, ink: 'reach' }] });
    bench.draw('route', () => this.#routeOverlay());
  }

  async place(cell: number): Promise<void> {
    const { map } = this.#bench;
    const patch = await map.edit({ type: 'place', cell, kind: this.kind.peek() });
    if (patch) map.selectedId.value = map.unitAt(cell)?.id;
  }

  selectNext(): void {
    const { map, page } = this.#bench;
    const units = map.units.peek();
    const next = units.find(({ id }) => id > (map.selected.peek()?.id ?? -1)) ?? units.at(0);
    if (!next) return;
    map.selectedId.value = next.id;
    page.pointAt(next.cell);
  }

  #tap({ cell, shift }: Pointing): void {
    if (cell === NO_CELL) return;
    const { map, tab } = this.#bench;
    const [clicked, selected] = [map.unitAt(cell), map.selected.peek()];
    if (clicked) map.selectedId.value = clicked.id;
    else if (selected && shift) map.edit({ type: 'change', id: selected.id, changes: { cell } });
    else if (selected && tab.peek() !== 'edit') this.#send(cell);
    else this.place(cell);
  }

  async #send(goal: number): Promise<void> {
    const { map, subject } = this.#bench;
    const mover = map.selected.peek()?.id;
    if (mover === undefined || goal === NO_CELL) return;
    const patch = await map.edit({ type: 'send', id: mover, to: goal, method: this.#method.peek() });
    if (!patch?.walk || subject.peek() !== 'unit') return;
    this.#bench.playsNext = true;
    this.#walk.value = { start: patch.walk.path[0], goal, mover };
  }

  #forget(): void {
    this.#walk.value = null;
    this.#lastSearched = null;
  }

  /** Pointing is ignored from when a replay is asked for until its last step. */
  #point(): void {
    const { map, page, hovered, replay, playsNext } = this.#bench;
    if (page.address.showSearch.peek() && (playsNext || replay.isPlaying.peek())) return;
    const [unit, goal] = [map.selected.peek(), hovered.peek()];
    const isWalk = unit && goal !== NO_CELL && goal !== unit.cell;
    this.#walk.value = isWalk ? { start: unit.cell, goal, mover: unit.id } : null;
  }

  /** With Show search on there is always a search on show: the last one, or else one to the farthest cell. */
  #question(): Request<Answered | null> | null {
    const { map, page } = this.#bench;
    const [walk, method, traced] = [this.#walk.value, this.#method.value, page.address.showSearch.value];
    if (!walk && !traced) return null;
    return async (workshop) => {
      const unit = map.selected.peek();
      const ends = walk ?? this.#lastSearched ?? (await workshop.longestQuery(unit?.cell ?? null, method));
      return ends && workshop.journey({ mover: unit?.id, ...ends, method }, traced);
    };
  }

  #show(): void {
    const journey = this.journey.peek();
    this.#bench.showSearch(journey);
    if (journey?.route.expanded)
      this.#lastSearched = { start: journey.start, goal: journey.goal, mover: journey.mover };
  }

  /** The path is drawn when the search has found it. */
  #routeOverlay(): Overlay | null {
    if (!this.journey.value) return null;
    const { start, goal, route } = this.journey.value;
    return routeOverlay(start, goal, this.#bench.replay.isPlaying.value ? { ...route, path: [] } : route);
  }
}
