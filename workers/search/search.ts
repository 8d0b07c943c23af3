import { NO_CELL } from '../../src/shared/grid/grid';
import type { Route } from '../../src/shared/protocol/trace';
import { CLOSED, type EdgeTable } from './edge-table';
import { cellOf, reverse, stepFrom, xOf, yOf } from './lattice';
import { type GoalTest, Loop } from './loop';
import type { SearchOptions } from './options';
import { StepCosts, SURCHARGED } from './step-costs';
import { TieBreaker } from './tie-breaker';
import { costAfterStep, turnOf } from './turns';

const NO_OPTIONS: SearchOptions = {};
const WITHOUT_TURNS: SearchOptions = { speed: Infinity };

/** Routes, nearest goals and floods on one edge table. Make one and keep it: a search allocates only its answer. */
export class Search {
  readonly table: EdgeTable;
  readonly #loop: Loop;
  readonly #realStepCosts = new StepCosts();
  #start = NO_CELL;
  #options = NO_OPTIONS;

  constructor(table: EdgeTable) {
    this.table = table;
    this.#loop = new Loop(table);
  }

  /** The path from a cell to itself is that one cell, even if it is blocked. */
  route(start: number, goal: number, options = NO_OPTIONS): Route {
    checkOnMap(this.table, goal, 'goal');
    return this.routeTo(this.#run(start, goal, null, options));
  }

  /** The cheapest cell that passes the test, which may be the start; or NO_CELL. With no test it reaches every cell. */
  find(start: number, isGoal: GoalTest | null, options = WITHOUT_TURNS): number {
    return this.#run(start, NO_CELL, isGoal, options);
  }

  /** The route to the cell that `find` gives. */
  nearest(start: number, isGoal: GoalTest, options = NO_OPTIONS): Route {
    return this.routeTo(this.find(start, isGoal, options));
  }

  /** Every cell that can be reached within `options.limit`, cheapest first. Ask `costTo` and `routeTo` about them. */
  flood(start: number, options = NO_OPTIONS): number[] {
    this.#run(start, NO_CELL, null, options);
    const { closed, expanded } = this.#loop.nodes;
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
    const { nodes, stepCosts } = this.#loop;
    const route: Route =
      nodes.settledCost(cell) === null
        ? { path: [], turns: [], cost: null, expanded: nodes.expanded }
        : this.#walk(this.#stepsBackFrom(cell));
    const trace = nodes.takeTrace();
    return trace ? { ...route, trace: stepCosts.withUnusablePointsIn(trace) } : route;
  }

  #run(start: number, goal: number, isGoal: GoalTest | null, options: SearchOptions): number {
    checkOnMap(this.table, start, 'start');
    this.#start = start;
    this.#options = options;
    return this.#loop.run(start, goal, isGoal, options);
  }

  /**
   * The directions that lead from the start to a cell, last first. The loop stores no parents, so each is found
   * here: of the neighbours whose cost plus one step equals the cell's, the one nearest the straight line.
   */
  #stepsBackFrom(end: number): number[] {
    const { lattice } = this.table;
    const steps: number[] = [];
    const tieBreaker = new TieBreaker(lattice, this.#start, end);
    for (let cell = end; cell !== this.#start; ) {
      const y = yOf(lattice, cell);
      const back = this.#wayBack(cell, xOf(lattice, cell, y), y, tieBreaker);
      steps.push(reverse(lattice, back));
      cell = stepFrom(lattice, cell, y, back);
    }
    return steps;
  }

  #wayBack(cell: number, x: number, y: number, tieBreaker: TieBreaker): number {
    const { lattice } = this.table;
    const { nodes, stepCosts } = this.#loop;
    const { costs, base } = nodes;
    let best = 0;
    let leastDistance = Infinity;
    for (let back = 0; back < lattice.directions; back++) {
      const from = stepFrom(lattice, cell, y, back);
      if (from < 0 || from >= costs.length || costs[from] >= costs[cell]) continue;
      const fromX = x + lattice.stepX[back];
      const fromY = y + lattice.stepY[back];
      const distance = tieBreaker.distance(fromX, fromY);
      if (distance >= leastDistance || cellOf(lattice, fromX, fromY) === NO_CELL) continue;
      const cost = nodes.settledCost(from);
      if (cost === null) continue;
      const price = this.#price(stepCosts, from, reverse(lattice, back));
      if (price === CLOSED || costAfterStep(cost, price, stepCosts.turn) !== costs[cell] - base) continue;
      best = back;
      leastDistance = distance;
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
      cost = costAfterStep(cost, this.#price(stepCosts, cell, direction), stepCosts.turn);
      cell = stepFrom(lattice, cell, yOf(lattice, cell), direction);
      path.push(cell);
      turns.push(turnOf(cost, stepCosts.turn));
    }
    return { path, turns, cost, expanded: this.#loop.nodes.expanded };
  }

  #price(stepCosts: StepCosts, from: number, direction: number): number {
    const firstPrice = this.#options.surcharge?.cells.includes(from) ? SURCHARGED : 0;
    return stepCosts.prices[firstPrice + this.table.get(from, direction)];
  }
}

export function checkOnMap({ edges, lattice }: EdgeTable, cell: number, end: string): void {
  if (Number.isInteger(cell) && cell >= 0 && cell < edges.length) return;
  const map = `the ${lattice.columns}x${lattice.rows} map`;
  throw new RangeError(`The ${end} must be a cell of ${map}, from 0 to ${edges.length - 1}, not ${cell}.`);
}
