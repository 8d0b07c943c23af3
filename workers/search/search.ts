import { NO_CELL } from '../../src/shared/grid';
import type { Route } from '../../src/shared/trace';
import { CLOSED, type EdgeTable } from './edge-table';
import { cellOf, reverse, stepFrom, xOf, yOf } from './lattice';
import { type GoalTest, Loop } from './loop';
import type { SearchOptions } from './options';
import { StepCosts, SURCHARGED } from './step-costs';
import { TieBreaker } from './tie-breaker';

const NO_OPTIONS: SearchOptions = {};
/** More than any cell's distance from a line across the map. */
const FAR_ADRIFT = 2 ** 29;

/** Routes, nearest goals and floods on one edge table. Make one and keep it: a search allocates only its answer. */
export class Search {
  readonly table: EdgeTable;
  readonly #loop: Loop;
  readonly #tieBreaker: TieBreaker;
  readonly #realStepCosts = new StepCosts();
  #start = NO_CELL;
  #options = NO_OPTIONS;

  constructor(table: EdgeTable) {
    this.table = table;
    this.#loop = new Loop(table);
    this.#tieBreaker = new TieBreaker(table.lattice);
  }

  /** Start equal to goal is a path of one cell, whatever its ground. */
  route(start: number, goal: number, options = NO_OPTIONS): Route {
    return this.routeTo(this.#run(start, goal, null, options));
  }

  /** The route to the cheapest cell that passes the test, which may be the start. */
  nearest(start: number, isGoal: GoalTest, options = NO_OPTIONS): Route {
    return this.routeTo(this.#run(start, NO_CELL, isGoal, options));
  }

  /** Every cell that can be reached within `options.limit`, cheapest first. Ask `costTo` and `routeTo` about them. */
  flood(start: number, options = NO_OPTIONS): number[] {
    this.#run(start, NO_CELL, null, options);
    const { closed, expanded } = this.#loop;
    const cells = new Array<number>(expanded);
    for (let index = 0; index < expanded; index++) cells[index] = closed[index];
    return cells;
  }

  /** The cost of a cell that the latest search expanded, or null. Breadth-first search counts it in steps. */
  costTo(cell: number): number | null {
    const cost = this.#loop.nodes.settledCost(cell);
    return cost === null ? null : this.#loop.stepCosts.withUnusablePoints(cost);
  }

  /** The route to a cell that the latest search expanded. The table must not have changed since. */
  routeTo(cell: number): Route {
    const { nodes, stepCosts, tracer, closed, expanded } = this.#loop;
    const route: Route =
      nodes.settledCost(cell) === null
        ? { path: [], turns: [], cost: null, expanded }
        : this.#walk(this.#stepsBackFrom(cell));
    return tracer ? { ...route, trace: tracer.finish(closed.slice(0, expanded), stepCosts) } : route;
  }

  #run(start: number, goal: number, isGoal: GoalTest | null, options: SearchOptions): number {
    this.#start = start;
    this.#options = options;
    return this.#loop.run(start, goal, isGoal, options);
  }

  /**
   * The directions that lead from the start to a cell, last first. The loop keeps no parents: any neighbour
   * whose cost leads to a cell's own will do, and choosing now lets the one nearest the straight line win.
   */
  #stepsBackFrom(end: number): number[] {
    const { lattice } = this.table;
    const steps: number[] = [];
    this.#tieBreaker.draw(this.#start, end);
    for (let cell = end; cell !== this.#start; ) {
      const y = yOf(lattice, cell);
      const back = this.#wayBack(cell, xOf(lattice, cell, y), y);
      steps.push(reverse(lattice, back));
      cell = stepFrom(lattice, cell, y, back);
    }
    return steps;
  }

  #wayBack(cell: number, x: number, y: number): number {
    const { lattice } = this.table;
    const { nodes, stepCosts } = this.#loop;
    const { costs, base } = nodes;
    let best = 0;
    let leastDrift = FAR_ADRIFT;
    for (let back = 0; back < lattice.directions; back++) {
      const from = stepFrom(lattice, cell, y, back);
      if (from < 0 || from >= costs.length || costs[from] >= costs[cell]) continue;
      const fromX = x + lattice.stepX[back];
      const fromY = y + lattice.stepY[back];
      const drift = Math.abs(this.#tieBreaker.drift(fromX, fromY));
      if (
        drift >= leastDrift ||
        cellOf(lattice, fromX, fromY) === NO_CELL ||
        nodes.settledCost(from) === null
      )
        continue;
      const price = this.#price(stepCosts, from, reverse(lattice, back));
      if (price === CLOSED || stepCosts.after(costs[from] - base, price) !== costs[cell] - base) continue;
      best = back;
      leastDrift = drift;
    }
    return best;
  }

  /** Takes the steps from the start, paying the real prices. */
  #walk(stepsLastFirst: readonly number[]): Route {
    const { lattice } = this.table;
    const stepCosts = this.#realStepCosts;
    stepCosts.setFor(this.table, this.#options);
    let cell = this.#start;
    let cost = this.#options.spent ?? 0;
    const path = [cell];
    const turns = [0];
    for (let index = stepsLastFirst.length - 1; index >= 0; index--) {
      const direction = stepsLastFirst[index];
      cost = stepCosts.after(cost, this.#price(stepCosts, cell, direction));
      cell = stepFrom(lattice, cell, yOf(lattice, cell), direction);
      path.push(cell);
      turns.push(Math.ceil(cost / stepCosts.turn));
    }
    return { path, turns, cost, expanded: this.#loop.expanded };
  }

  #price(stepCosts: StepCosts, from: number, direction: number): number {
    const firstPrice = this.#options.surcharge?.cells.includes(from) ? SURCHARGED : 0;
    return stepCosts.prices[firstPrice + this.table.get(from, direction)];
  }
}
