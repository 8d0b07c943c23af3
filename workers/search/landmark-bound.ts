import type { LandmarkTrace, LandmarkUse } from '../../src/shared/protocol/trace';
import type { Distances, Landmarks } from './landmarks';

/** Turns that are added to a cost, so that it stays positive when a distance is taken from it. */
const BIAS_TURNS = 1 << 17;

/**
 * A lower bound on the cost from a node to the goal, by the triangle inequality. If the goal is 30 from a
 * landmark and the node only 10, at least 20 lie between them. Each query reads only the four best tables.
 */
export class LandmarkBound {
  readonly countsTurns: boolean;
  readonly #landmarks: Landmarks;
  readonly #turn: number = 1;
  /** The landmarks in use: the two that lie most nearly beyond the goal, then the two behind the start. */
  readonly #chosen = new Int32Array(4);
  /** Their tables, and the goal's distance in each. */
  readonly tables: Distances[];
  readonly #goal = new Int32Array(4);

  /** `turn` is the points of a turn, if the costs include those lost at the ends of turns. */
  constructor(landmarks: Landmarks, turn = 1) {
    this.#turn = turn;
    this.#landmarks = landmarks;
    this.countsTurns = turn > 1;
    this.tables = Array.from(this.#chosen, () => landmarks.from[0]);
  }

  /** Picks the tables that give the greatest bounds between two nodes at or near a query's ends. */
  choose(start: number, goal: number): void {
    this.#chooseTwo(0, this.#landmarks.to, start, goal);
    this.#chooseTwo(2, this.#landmarks.from, goal, start);
  }

  aimAt(goal: number): void {
    for (let slot = 0; slot < 4; slot++) this.#goal[slot] = this.tables[slot][goal];
  }

  /** For a node that is reached at this cost. It may be negative. */
  at(node: number, cost: number): number {
    return this.countsTurns ? this.byTurns(node, cost) : this.byPoints(node);
  }

  byPoints(node: number): number {
    const { tables } = this;
    const goal = this.#goal;
    return Math.max(
      (tables[0][node] - goal[0]) | 0,
      (tables[1][node] - goal[1]) | 0,
      (goal[2] - tables[2][node]) | 0,
      (goal[3] - tables[3][node]) | 0,
    );
  }

  /**
   * A table that counts turns holds for a mover that passes the node at one point of its turn. Any other mover
   * is measured against that one, whole turns earlier, since setting out later never gets anyone there sooner.
   * So each bound gives up the remainder, which is less than a turn.
   */
  byTurns(node: number, cost: number): number {
    const { tables } = this;
    const goal = this.#goal;
    const turn = this.#turn | 0;
    const now = (cost + Math.imul(turn, BIAS_TURNS)) | 0;
    const arrival = Math.max(
      arrivalTowards(tables[0][node], goal[0], now, turn),
      arrivalTowards(tables[1][node], goal[1], now, turn),
      arrivalAwayFrom(tables[2][node], goal[2], now, turn),
      arrivalAwayFrom(tables[3][node], goal[3], now, turn),
    );
    return (arrival - now) | 0;
  }

  /** The bounds of the latest query at each of these cells, for the visualiser. */
  explain(cells: Int32Array, costOf: (cell: number) => number): Omit<LandmarkTrace, 'goal'> {
    const turn = this.#turn;
    const stepUse = new Uint8Array(cells.length);
    const stepDistance = new Int32Array(cells.length);
    const stepBound = new Int32Array(cells.length);
    for (let step = 0; step < cells.length; step++) {
      const cell = cells[step];
      const now = costOf(cell) + turn * BIAS_TURNS;
      for (let slot = 0; slot < 4; slot++) {
        const bound =
          (slot < 2 ? arrivalTowards : arrivalAwayFrom)(
            this.tables[slot][cell],
            this.#goal[slot],
            now,
            turn,
          ) - now;
        if (slot > 0 && bound <= stepBound[step]) continue;
        stepUse[step] = slot;
        stepDistance[step] = this.tables[slot][cell];
        stepBound[step] = bound;
      }
    }
    const uses = Array.from(
      this.#chosen,
      (landmark, slot): LandmarkUse => ({
        landmark,
        way: slot < 2 ? 'to' : 'from',
        goalDistance: this.#goal[slot],
      }),
    );
    return { cells: this.#landmarks.nodes, uses, stepUse, stepDistance, stepBound };
  }

  #chooseTwo(slot: number, tables: readonly Distances[], far: number, near: number): void {
    let [best, second] = [0, 0];
    let [bestGain, secondGain] = [-Infinity, -Infinity];
    for (let landmark = 0; landmark < tables.length; landmark++) {
      const gain = tables[landmark][far] - tables[landmark][near];
      if (gain > bestGain) {
        second = best;
        secondGain = bestGain;
        best = landmark;
        bestGain = gain;
      } else if (gain > secondGain) {
        second = landmark;
        secondGain = gain;
      }
    }
    this.#chosen[slot] = best;
    this.#chosen[slot + 1] = second;
    this.tables[slot] = tables[best];
    this.tables[slot + 1] = tables[second];
  }
}

// The earliest that the goal can be reached, by a landmark beyond it and by one behind the mover.

function arrivalTowards(distance: number, goalDistance: number, now: number, turn: number): number {
  return (Math.imul(((now + distance - 1) | 0) / turn, turn) + 1 - goalDistance) | 0;
}

function arrivalAwayFrom(distance: number, goalDistance: number, now: number, turn: number): number {
  return (Math.imul(((now - distance) | 0) / turn, turn) + goalDistance) | 0;
}
