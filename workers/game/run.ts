import { UNKNOWN_WORD } from '../../src/shared/cells';
import type { Aim, Examination, Preview } from '../../src/shared/commands';
import { DEFAULT_HERO, HERO_NAMES } from '../../src/shared/content/heroes';
import type { Cue } from '../../src/shared/cues';
import type { Level } from '../../src/shared/level';
import { Refusal, type Result } from '../../src/shared/refusal';
import { normaliseSeed } from '../../src/shared/seed';
import type { Patch, Update } from '../../src/shared/view';
import { canonicalJson, digest } from '../digest';
import { execute, readCommand } from './commands';
import { beginRun, descend } from './floors';
import type { Ground } from './ground';
import { brokenInvariant } from './invariants';
import { known } from './knowledge';
import { Outlook } from './outlook';
import { type Snapshot, snapshotOf, stateOf, worldOf } from './snapshot';
import { offerUnderfoot } from './treasure';
import { changesOf, floorOf } from './view';
import type { Career, Memory, World } from './world';

/** Goes up whenever the same seed and commands could give another result. */
export const RULES_VERSION = 3;

export interface RunSetup {
  readonly seed: string;
  readonly hero?: string;
  /** A workshop map, played as a game of one floor. Its units that are not monsters are left out. */
  readonly level?: Level;
}

/** One game, from its first floor to its ending. The page, storage, the command line and the bots all drive this. */
export class Run {
  #world: World;
  #outlook: Outlook;
  /** The log's first lines. A restored run has none. */
  readonly openingCues: readonly Cue[];

  constructor(world: World) {
    this.#world = world;
    this.#outlook = new Outlook(known(world), offerUnderfoot(world));
    this.openingCues = world.cues;
    this.#memory.takeChanges();
  }

  /** Throws a Refusal for a bad seed or hero, or a map that cannot be played. */
  static start({ seed, hero = DEFAULT_HERO, level }: RunSetup): Run {
    const kind = HERO_NAMES.find((name) => name === hero);
    if (!kind) throw new Refusal(`The hero must be one of ${HERO_NAMES.join(', ')}.`);
    return new Run(beginRun(normaliseSeed(seed), kind, level));
  }

  /** Throws a Refusal for anything but a sound snapshot. */
  static restore(snapshot: unknown): Run {
    return new Run(worldOf(snapshot));
  }

  /** The seed, depth, turn, kills and ending. */
  get career(): Readonly<Career> {
    return this.#world.career;
  }

  get hero(): string {
    return this.#world.hero.kind;
  }

  wholeView(): Patch {
    const { words } = this.#memory.cells;
    const cells: number[] = [];
    for (let cell = 0; cell < words.length; cell++) if (words[cell] !== UNKNOWN_WORD) cells.push(cell);
    return {
      floor: floorOf(this.#world),
      cells: { cells, words: cells.map((cell) => words[cell]) },
      ...this.#outlook.scene,
    };
  }

  /** What a player can see and try out now. It is good until the next command. */
  get outlook(): Outlook {
    return this.#outlook;
  }

  /** A refusal changes nothing. */
  send(input: unknown): Result<Update> {
    const command = readCommand(input);
    if (!command.ok) return command;
    const route = this.#outlook.plan(command.value);
    if (typeof route === 'string') return { ok: false, reason: route };

    const world = this.#world;
    world.cues = [];
    world.beat = 0;
    world.steps = 0;
    world.subject = undefined;
    execute(world, command.value, route);
    if (world.visit.descended) this.#world = descend(world);
    return { ok: true, value: { patch: this.#catchUp(this.#world !== world), cues: this.#world.cues } };
  }

  aim(aim: Aim, traced = false): Result<Preview> {
    return this.#outlook.aim(aim, traced);
  }

  preview(input: unknown, traced = false): Result<Preview> {
    const command = readCommand(input);
    return command.ok ? this.#outlook.preview(command.value, traced) : command;
  }

  targets(means: Pick<Aim, 'action' | 'item'>): number[] {
    return this.#outlook.targets(means);
  }

  examine(cell: number, traced = false): Examination {
    return this.#outlook.examine(cell, traced);
  }

  /** A fingerprint of the whole state, the unseen included. Its cost does not grow with the map. */
  hash(): string {
    const world = this.#world;
    return digest(
      canonicalJson([stateOf(world), world.waiting.size, world.ground.checksum, this.#memory.checksum]),
    );
  }

  snapshot(): Snapshot {
    return snapshotOf(this.#world);
  }

  /** What is wrong with the state, which would be a bug; or null. */
  brokenInvariant(): string | null {
    return brokenInvariant(this.#world);
  }

  get #memory(): Ground {
    return (this.#world.memory as Memory).ground;
  }

  #catchUp(isNewFloor: boolean): Patch {
    const before = this.#outlook.scene;
    this.#outlook = new Outlook(known(this.#world), offerUnderfoot(this.#world));
    const cells = this.#memory.takeChanges();
    if (isNewFloor) return this.wholeView();
    return { ...changesOf(before, this.#outlook.scene), ...(cells.cells.length > 0 && { cells }) };
  }
}
