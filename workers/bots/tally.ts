import type { Command } from '../../src/shared/protocol/commands';
import type { Cue } from '../../src/shared/protocol/cues';
import type { Choice, View } from '../../src/shared/protocol/view';

/** So many turns running, under threat and with nobody hurt, are a stall. */
const SHORTEST_STALL = 3;

const RELIC_CHOICES: readonly Choice['kind'][] = ['relic', 'prize', 'vault'];

export interface Counts {
  /** The turns in which the hero was shown to be under threat. */
  readonly threatenedTurns: number;
  /** Those of them that were part of a stall. */
  readonly stalledTurns: number;
  /** The turns spent on each floor, in order. */
  readonly floorTurns: readonly number[];
  readonly shardsEarned: number;
  readonly relicsBought: number;
  /** Those that the hero could have bought or taken, at some moment. */
  readonly relicsOffered: readonly string[];
  readonly vaultsOpened: number;
  readonly itemsUsed: number;
  readonly itemsUnused: number;
}

/**
 * Counts what a run shows. No turn rolls over under threat, so the turns that pass unseen inside one
 * command are all calm.
 */
export class Tally {
  #view: View;
  readonly #threatened = new Set<number>();
  readonly #bloody = new Set<number>();
  /** The first turn on each floor. */
  readonly #arrivals: number[];
  readonly #commands: Command['type'][] = [];
  readonly #relicsOffered = new Set<string>();
  #shardsEarned = 0;

  constructor(view: View) {
    this.#view = view;
    this.#arrivals = [view.status.turn];
  }

  /** Takes in a command, with the cues and the view that it gave. */
  add(command: Command, cues: readonly Cue[], view: View): void {
    const { status, hero, floor } = this.#view;
    if (status.threatened) this.#threatened.add(status.turn);
    // Blows fall in the last turn that a command ends, since they stop any walk.
    if (cues.some(isHarm)) this.#bloody.add(Math.max(status.turn, view.status.turn - 1));
    if (view.floor.depth > floor.depth) this.#arrivals.push(view.status.turn);
    this.#shardsEarned += Math.max(0, view.hero.shards - hero.shards);
    this.#commands.push(command.type);
    for (const { kind, name, unavailable } of view.status.choices)
      if (RELIC_CHOICES.includes(kind) && !unavailable) this.#relicsOffered.add(name);
    this.#view = view;
  }

  get counts(): Counts {
    const { status, hero } = this.#view;
    const sent = (type: Command['type']): number => this.#commands.filter((other) => other === type).length;
    return {
      threatenedTurns: this.#threatened.size,
      stalledTurns: this.#stalledTurns(),
      floorTurns: this.#arrivals.map((turn, index) => (this.#arrivals[index + 1] ?? status.turn + 1) - turn),
      shardsEarned: this.#shardsEarned,
      relicsBought: sent('choose'),
      relicsOffered: [...this.#relicsOffered],
      vaultsOpened: sent('open'),
      itemsUsed: sent('use'),
      itemsUnused: hero.items.length,
    };
  }

  #stalledTurns(): number {
    const isIdle = (turn: number): boolean => this.#threatened.has(turn) && !this.#bloody.has(turn);
    let stalled = 0;
    let stretch = 0;
    for (const turn of this.#threatened) {
      if (isIdle(turn)) stretch++;
      if (isIdle(turn + 1)) continue;
      if (stretch >= SHORTEST_STALL) stalled += stretch;
      stretch = 0;
    }
    return stalled;
  }
}

function isHarm(cue: Cue): boolean {
  return cue.type === 'die' || (cue.type === 'hurt' && cue.amount > 0);
}
