import { DEFAULT_HERO, HERO_NAMES } from '../src/shared/content/heroes';
import { KITS, readKit } from '../src/shared/content/kits';
import { MAX_DIFFICULTY } from '../src/shared/content/modifiers';
import { dailyOf } from '../src/shared/daily';
import { UNKNOWN_WORD } from '../src/shared/grid/cells';
import type { Level } from '../src/shared/grid/level';
import { checkInteger, readChoice } from '../src/shared/parse-input';
import { readCommand } from '../src/shared/protocol/commands';
import type { Cue } from '../src/shared/protocol/cues';
import type { Aim, Examination, Forecast, Preview } from '../src/shared/protocol/queries';
import type { Patch, Update } from '../src/shared/protocol/view';
import { accepted, Refusal, type Result } from '../src/shared/refusal';
import { normaliseSeed } from '../src/shared/seed';
import { CONTENT } from './content/content';
import { forecastOf } from './game/queries/forecast';
import { PlayerQueries } from './game/queries/player-queries';
import { changesOf, floorOf, type ViewParts, withLosses } from './game/queries/view';
import { beginRun, descend } from './game/rules/dungeon/floors';
import { execute } from './game/rules/turn/execute';
import { brokenInvariant } from './game/saving/invariants';
import { hashOf, type Snapshot, snapshotOf, worldOf } from './game/saving/snapshot';
import { createContext } from './game/state/context';
import type { RunState } from './game/state/run-state';
import type { World } from './game/state/world';
import { findPar } from './solver/par';

/** Goes up whenever the same seed and commands could give another result. */
export const RULES_VERSION = 3;

export interface RunSetup {
  readonly seed: string;
  readonly hero?: string;
  readonly kit?: string;
  readonly difficulty?: number;
  /** Flattens every floor, to measure how much height matters. */
  readonly isFlat?: boolean;
  /** A workshop map or a puzzle, played as a game of one floor. Its units that are not monsters are left out. */
  readonly level?: Level;
}

/** One game: the engine with its content. The page, storage, the command line and the bots all drive this. */
export class Run {
  #world: World;
  #queries: PlayerQueries;
  /** The view as the last patch left it. */
  #shown: ViewParts;
  /** The log's first lines. A restored run has none. */
  readonly openingCues: readonly Cue[];

  constructor(world: World) {
    this.#world = world;
    this.#queries = new PlayerQueries(world);
    this.#shown = shownBy(this.#queries);
    this.openingCues = world.context.cues;
    world.ground.takeChanges();
  }

  /**
   * A daily's seed brings its twist, and its hero unless another is named. A kit brings its hero.
   * Throws a Refusal for a bad seed, hero, kit or difficulty, or a map that cannot be played.
   */
  static start(setup: RunSetup): Run {
    const seed = normaliseSeed(setup.seed);
    const daily = setup.level ? undefined : dailyOf(seed);
    const { difficulty = 0, isFlat, level } = setup;
    const kit = setup.kit === undefined ? undefined : readKit('The kit', setup.kit, { ...setup, seed });
    if (kit && level) throw new Refusal('A kit cannot go with a map, which has a loadout of its own.');
    const hero = setup.hero ?? (kit ? KITS[kit] : daily)?.hero ?? DEFAULT_HERO;
    const kind = readChoice('The hero', hero, HERO_NAMES);
    checkInteger('The difficulty', difficulty, 0, MAX_DIFFICULTY);
    return new Run(
      beginRun(CONTENT, seed, { hero: kind, difficulty, isFlat, twist: daily?.twist, kit, level }),
    );
  }

  /** Throws a Refusal for anything but a sound snapshot. */
  static restore(snapshot: unknown): Run {
    return new Run(worldOf(CONTENT, snapshot));
  }

  get state(): Readonly<RunState> {
    return this.#world.run;
  }

  get hero(): string {
    return this.#world.hero.kind;
  }

  get isOnMap(): boolean {
    return this.state.ruleset.floors === 'map';
  }

  /** What a player can see and try out now. It is good until the next command. */
  get queries(): PlayerQueries {
    return this.#queries;
  }

  /** To try things in, through `simulate`. Only `send` may change it. */
  get world(): World {
    return this.#world;
  }

  wholeView(): Patch {
    const { words } = this.#world.ground.cells;
    const cells: number[] = [];
    for (let cell = 0; cell < words.length; cell++) if (words[cell] !== UNKNOWN_WORD) cells.push(cell);
    return {
      floor: floorOf(this.#world),
      cells: { cells, words: cells.map((cell) => words[cell]) },
      ...this.#shown,
    };
  }

  /** A refusal changes nothing. */
  send(input: unknown): Result<Update> {
    const command = readCommand(input);
    if (!command.ok) return command;
    const route = this.#queries.plan(command.value);
    if (!route.ok) return route;

    const world = this.#world;
    world.context = createContext(false);
    execute(world, command.value, route.value);
    if (command.value.type === 'enter') findPar(world);
    if (world.context.hasDescended) this.#world = descend(world);
    return accepted({ patch: this.#catchUp(this.#world !== world), cues: this.#world.context.cues });
  }

  aim(aim: Aim, traced = false): Result<Preview> {
    return this.#queries.aim(aim, traced);
  }

  preview(input: unknown, traced = false): Result<Preview> {
    const command = readCommand(input);
    return command.ok ? this.#queries.preview(command.value, traced) : command;
  }

  forecast(input: unknown): Result<Forecast> {
    const command = readCommand(input);
    return command.ok ? forecastOf(this.#queries, command.value) : command;
  }

  targets(tool: Pick<Aim, 'action' | 'item'>): number[] {
    return this.#queries.targets(tool);
  }

  examine(cell: number, traced = false): Examination {
    return this.#queries.examine(cell, traced);
  }

  hash(): string {
    return hashOf(this.#world);
  }

  snapshot(): Snapshot {
    return snapshotOf(this.#world);
  }

  /** What is wrong with the state, which would be a bug; or null. */
  brokenInvariant(): string | null {
    return brokenInvariant(this.#world);
  }

  #catchUp(isNewFloor: boolean): Patch {
    const before = this.#shown;
    this.#queries = new PlayerQueries(this.#world);
    this.#shown = shownBy(this.#queries);
    const cells = this.#world.ground.takeChanges();
    if (isNewFloor) return this.wholeView();
    return { ...changesOf(before, this.#shown), ...(cells.cells.length > 0 && { cells }) };
  }
}

function shownBy(queries: PlayerQueries): ViewParts {
  return withLosses(queries.view, () => queries.trial({ type: 'wait' })?.effects ?? []);
}
