import { computed, signal } from '@preact/signals';
import { LatestQuery } from '../../../client/latest-query';
import { routeOverlay } from '../../../client/route-overlay';
import type { Gestures, Pointing } from '../../../input/pointer';
import type { MonsterName } from '../../../shared/content/monsters';
import { NO_CELL } from '../../../shared/grid/grid';
import type { Journey } from '../../../shared/protocol/trace';
import type { Query } from '../../../shared/protocol/workshop';
import type { Workbench } from './workbench';

/** Handles the units: selecting, placing and sending them, and showing where the selected one could go. */
export class Walker {
  /** The route on show. */
  readonly journey = signal<Journey | null>(null);
  /** What a newly placed unit is. */
  readonly kind = signal<MonsterName | undefined>(undefined);
  readonly follows = signal(false);
  readonly gestures: Gestures = {
    tap: (pointing) => this.#tap(pointing),
    secondary: ({ cell }) => this.#send(cell),
  };
  readonly #bench: Workbench;
  readonly #routes = new LatestQuery();
  readonly #reaches = new LatestQuery();
  /** Units always take the cheapest path, whatever the Search tab is set to. */
  readonly #method = computed(() => {
    const { speed, diagonals } = this.#bench.method.value;
    return { speed, diagonals };
  });
  #lastQuery: Query | null = null;
  /** True from a replay's request to its last step. Hovering is ignored meanwhile. */
  #isReplaying = false;

  constructor(bench: Workbench) {
    this.#bench = bench;
    const { map, subject, page } = bench;
    bench.watch(() => this.#forget(), map.view);
    bench.watch(() => this.#begin(), map.loading, subject, page.address.showSearch);
    bench.watch(() => this.#showReach(), subject, map.selected, map.revision, this.#method);
    bench.watch(() => this.#preview(), bench.hovered, map.selected, map.revision, this.#method);
  }

  async place(cell: number): Promise<void> {
    const { map } = this.#bench;
    const patch = await map.edit({ type: 'place', cell, kind: this.kind.peek() });
    if (patch) map.selected.value = patch.units[0];
  }

  selectNext(): void {
    const { map, page } = this.#bench;
    const units = map.units.sort((a, b) => a.id - b.id);
    const next = units.find(({ id }) => id > (map.selected.peek()?.id ?? -1)) ?? units.at(0);
    if (!next) return;
    map.selected.value = next;
    page.pointAt(next.cell);
  }

  get #isActive(): boolean {
    return this.#bench.subject.peek() === 'unit';
  }

  #tap({ cell, shift }: Pointing): void {
    if (cell === NO_CELL) return;
    const { map, tab } = this.#bench;
    const [clicked, selected] = [map.unitAt(cell), map.selected.peek()];
    if (clicked) map.selected.value = clicked;
    else if (selected && shift) map.edit({ type: 'lift', id: selected.id, to: cell });
    else if (selected && tab.peek() !== 'edit') this.#send(cell);
    else this.place(cell);
  }

  async #send(goal: number): Promise<void> {
    const { map, page } = this.#bench;
    const unit = map.selected.peek();
    if (!unit || goal === NO_CELL) return;
    const method = this.#method.peek();
    const walk = (await map.edit({ type: 'send', id: unit.id, to: goal, method }))?.walk;
    if (!walk || !this.#isActive) return;
    page.board.viewpoint.follow(this.follows.peek() ? unit.id : null);
    const query = { start: walk.path[0], goal, method, mover: unit.id };
    this.#lastQuery = query;
    if (page.address.showSearch.peek()) return this.#replay();
    this.#show(query);
    // Hides the path when the unit arrives, unless a newer one is on show.
    await page.board.settled();
    const isStillShown = this.#lastQuery === query && !page.address.showSearch.peek() && !map.isClosed;
    if (isStillShown) page.board.showOverlay('route', null);
  }

  #forget(): void {
    this.#lastQuery = null;
  }

  #begin(): void {
    this.#isReplaying = false;
    this.#routes.cancel();
    this.#showRoute(null);
    if (this.#bench.map.loading.peek() > 0) return;
    if (this.#isActive && this.#bench.page.address.showSearch.peek()) this.#replay();
    else this.#preview();
  }

  #showReach(): void {
    const { map, page } = this.#bench;
    const unit = this.#isActive ? map.selected.peek() : null;
    this.#reaches.cancel();
    page.board.showOverlay('selected', unit && { outlines: [{ cells: [unit.cell], ink: 'start' }] });
    if (!unit) {
      page.board.showOverlay('reach', null);
      return;
    }
    map.ask(
      this.#reaches,
      (workshop) => workshop.reach(unit.cell, this.#method.peek()),
      (cells) => page.board.showOverlay('reach', { areas: [{ cells, ink: 'reach' }] }),
    );
  }

  #preview(): void {
    if (!this.#isActive || this.#isReplaying) return;
    const { map, page, hovered } = this.#bench;
    const [unit, goal] = [map.selected.peek(), hovered.peek()];
    if (unit && goal !== NO_CELL && goal !== unit.cell) {
      this.#show({ start: unit.cell, goal, method: this.#method.peek(), mover: unit.id });
      return;
    }
    this.#routes.cancel();
    if (!page.address.showSearch.peek()) this.#showRoute(null);
    // The last search stays on show, and is run again when the map or speed changes.
    else if (this.#lastQuery) this.#show({ ...this.#lastQuery, method: this.#method.peek() });
  }

  #show(query: Query): void {
    const { map, page, replay } = this.#bench;
    const traced = page.address.showSearch.peek();
    map.ask(
      this.#routes,
      (workshop) => workshop.journey(query, traced),
      (journey) => {
        if (journey.route.expanded > 0) this.#lastQuery = query;
        if (journey.route.trace) this.#bench.showTrace(journey.route.trace);
        else replay.clear();
        this.#showRoute({ query, journey });
      },
    );
  }

  /** Plays the last query, or else one to the farthest cell. The path is drawn when the search has found it. */
  #replay(): void {
    const { map, replay, hovered } = this.#bench;
    const method = this.#method.peek();
    const unit = map.selected.peek();
    this.#isReplaying = true;
    replay.pause();
    this.#routes.cancel();
    map.ask(
      this.#routes,
      async (workshop) => {
        const ends = this.#lastQuery ?? (await workshop.longestQuery(unit?.cell ?? null, method));
        const query = ends && { mover: unit?.id, ...ends, method };
        return { shown: query && { query, journey: await workshop.journey(query, true) } };
      },
      ({ shown }) => {
        const trace = shown?.journey.route.trace;
        this.#lastQuery = shown?.query ?? null;
        const hoveredAtFirst = hovered.peek();
        const finish = (): void => {
          this.#isReplaying = false;
          this.#showRoute(shown);
          if (hovered.peek() !== hoveredAtFirst) this.#preview();
        };
        if (!trace) return finish();
        this.#showRoute(shown, false);
        this.#bench.showTrace(trace, 0);
        replay.play(finish);
      },
    );
  }

  #showRoute(shown: { query: Query; journey: Journey } | null, isFound = true): void {
    this.journey.value = shown?.journey ?? null;
    const { board } = this.#bench.page;
    if (!shown) {
      board.showOverlay('route', null);
      return;
    }
    const { query, journey } = shown;
    const route = isFound ? journey.route : { ...journey.route, path: [] };
    board.showOverlay('route', routeOverlay(query.start, query.goal, route));
  }
}
