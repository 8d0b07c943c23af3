import type { Command } from '../../src/shared/protocol/commands';
import type { Progress } from '../../src/shared/protocol/solver';
import type { World } from '../game/state/world';
import { keyOf, type Position } from './position';
import { someTurn, type Turn } from './turns';

/** The commands of each turn. */
export type Line = readonly (readonly Command[])[];

/** What a search is for. Every line must come to a verdict within some number of turns. */
export interface Objective {
  verdict(world: World): 'won' | 'lost' | null;
  /** Positions with more are searched first. */
  promise(world: World): number;
  /** Only the most promising turns are followed, as by a player who does not look ahead. */
  readonly isGreedy?: boolean;
  /** Only the turns that `someTurn` calls plain are tried. */
  readonly isPlain?: boolean;
}

/** Called with each position whose turns have been tried, and with those turns that do not lose. */
export type Watcher = (position: Position, line: Line, tried: number, open: readonly Appraised[]) => void;

type Appraised = Turn & { readonly wins: boolean; readonly worth: number };

const POSITIONS_A_REPORT = 4096;
/** Past this a search gives up, whatever its budget, so that it cannot fill the memory. */
const MOST_HELD = 500_000;
/** Past this many characters of keys, a position that is met again is searched again. */
const MOST_KEY_TEXT = 2 ** 28;

/** Counts the positions of one or more searches. */
export class Budget {
  positions = 0;
  /** A search has been refused a position, so its lack of an answer proves nothing. */
  hasRunOut = false;
  readonly #limit: number;
  readonly #onProgress: Progress | undefined;

  constructor(limit: number, onProgress?: Progress) {
    this.#limit = limit;
    this.#onProgress = onProgress;
  }

  /** `held` counts the monsters of all the positions that one turn has in memory. */
  spend(held: number): boolean {
    this.hasRunOut ||= this.positions >= this.#limit || held > MOST_HELD;
    if (!this.hasRunOut && ++this.positions % POSITIONS_A_REPORT === 0) this.#onProgress?.(this.positions);
    return !this.hasRunOut;
  }
}

/** A search over whole turns, which tries each position once however it is reached. */
export class TurnSearch {
  readonly #objective: Objective;
  readonly #budget: Budget;
  readonly #watcher: Watcher | undefined;
  readonly #settled = new Map<string, Line | null>();
  #keyText = 0;

  constructor(objective: Objective, budget: Budget, watcher?: Watcher) {
    this.#objective = objective;
    this.#budget = budget;
    this.#watcher = watcher;
  }

  /** Up to `most` winning lines, each with a first turn of its own. `before` is the line that led here. */
  wins(position: Position, most: number, before: Line = []): Line[] {
    const lines = new Map<string, Line>();
    for (const { commands, position: next } of this.#expand(position, before)) {
      const name = nameOf(commands, position);
      if (lines.has(name)) continue;
      const rest = this.#objective.verdict(next.world) ? [] : this.#win(next, [...before, commands]);
      if (rest) lines.set(name, [commands, ...rest]);
      if (lines.size === most) break;
    }
    return [...lines.values()];
  }

  /** The shortest win that is found by following only the `width` most promising positions from each turn to the next. */
  shortest(root: Position, width: number, mostTurns: number): Line | null {
    let beam: { readonly position: Position; readonly line: Line }[] = [{ position: root, line: [] }];
    for (let turns = 1; turns <= mostTurns && !this.#budget.hasRunOut; turns++) {
      const reached: (Appraised & { readonly line: Line })[] = [];
      for (const { position, line } of beam) {
        for (const turn of this.#expand(position, line)) {
          if (turn.wins) return [...line, turn.commands];
          reached.push({ ...turn, line: [...line, turn.commands] });
        }
      }
      const best = new Map<string, (typeof beam)[number]>();
      for (const next of reached.sort((first, second) => second.worth - first.worth)) {
        const key = keyOf(next.position);
        if (!best.has(key)) best.set(key, next);
        if (best.size === width) break;
      }
      beam = [...best.values()];
    }
    return null;
  }

  #win(position: Position, before: Line): Line | null {
    if (this.#budget.hasRunOut) return null;
    const key = keyOf(position);
    let line = this.#settled.get(key);
    if (line === undefined) {
      line = this.wins(position, 1, before).at(0) ?? null;
      if (this.#keyText < MOST_KEY_TEXT) this.#settled.set(key, line);
      this.#keyText += key.length;
    }
    return line;
  }

  /** The turns that do not lose, those that win first and then by their promise. */
  #expand(position: Position, before: Line): Appraised[] {
    const { verdict, promise, isGreedy, isPlain } = this.#objective;
    const open: Appraised[] = [];
    let tried = 0;
    const spend = (held: number): boolean => this.#budget.spend(held * position.world.monsters.all.length);
    someTurn(
      position,
      spend,
      (turn) => {
        if (!spend(open.length)) return true;
        tried++;
        const { world } = turn.position;
        const result = verdict(world);
        if (result !== 'lost') open.push({ ...turn, wins: result === 'won', worth: promise(world) });
        return false;
      },
      isPlain,
    );
    open.sort((first, second) => Number(second.wins) - Number(first.wins) || second.worth - first.worth);
    this.#watcher?.(position, before, tried, open);
    return isGreedy ? open.filter(({ worth }) => worth === open[0].worth) : open;
  }
}

/** Two turns count as one if they differ only in the way to the cell at which they end. */
function nameOf(commands: readonly Command[], { world }: Position): string {
  const walk = commands.at(-2);
  return JSON.stringify([walk?.type === 'move' ? walk.to : world.hero.cell, commands.at(-1)]);
}
