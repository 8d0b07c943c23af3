import type { ClearedRoom } from '../../src/shared/par';
import type { Command } from '../../src/shared/protocol/commands';
import type { Cue } from '../../src/shared/protocol/cues';
import type { Choice, View } from '../../src/shared/protocol/view';
import { foesFaced } from './bot';

const RELIC_CHOICES: readonly Choice['kind'][] = ['relic', 'prize', 'vault'];

export interface Counts {
  readonly commands: number;
  /** The walks that were cut short. */
  readonly stops: number;
  readonly rooms: readonly ClearedRoom[];
  /** The turns in which the hero gave a command under threat. */
  readonly threatenedTurns: number;
  /** Those of them in which the hero faced only one foe. */
  readonly loneFoeTurns: number;
  readonly shardsEarned: number;
  readonly relicsBought: number;
  /** Those that the hero could have bought or taken, at some moment. */
  readonly relicsOffered: readonly string[];
  readonly vaultsOpened: number;
  readonly itemsUsed: number;
  readonly itemsUnused: number;
}

/** Counts what a run shows. */
export class Tally {
  #view: View;
  readonly #commands: Command['type'][] = [];
  /** By turn under threat, the foes that the hero faced. */
  readonly #foes = new Map<number, number>();
  readonly #relicsOffered = new Set<string>();
  #stops = 0;
  #shardsEarned = 0;
  #relicsBought = 0;

  constructor(view: View) {
    this.#view = view;
  }

  /** Takes in a command, with the cues and the view that it gave. */
  add(command: Command, cues: readonly Cue[], view: View): void {
    const { status, hero } = this.#view;
    this.#commands.push(command.type);
    this.#stops += cues.filter((cue) => cue.type === 'say' && cue.isStop).length;
    this.#shardsEarned += Math.max(0, view.hero.shards - hero.shards);
    // A guardian's prize is taken with the same command.
    if (command.type === 'choose' && status.choices.some(({ kind }) => kind === 'relic'))
      this.#relicsBought++;
    if (status.threatened) this.#foes.set(status.turn, foesFaced(this.#view).length);
    for (const { kind, name, unavailable } of view.status.choices)
      if (RELIC_CHOICES.includes(kind) && !unavailable) this.#relicsOffered.add(name);

    this.#view = view;
  }

  get counts(): Counts {
    const sent = (type: Command['type']): number => this.#commands.filter((other) => other === type).length;
    return {
      commands: this.#commands.length,
      stops: this.#stops,
      rooms: this.#view.card,
      threatenedTurns: this.#foes.size,
      loneFoeTurns: [...this.#foes.values()].filter((count) => count === 1).length,
      shardsEarned: this.#shardsEarned,
      relicsBought: this.#relicsBought,
      relicsOffered: [...this.#relicsOffered],
      vaultsOpened: sent('open'),
      itemsUsed: sent('use'),
      itemsUnused: this.#view.hero.items.length,
    };
  }
}
