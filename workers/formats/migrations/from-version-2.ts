import * as v from 'valibot';
import { type Grid, MAX_SIDE } from '../../../src/shared/grid/grid';
import { cellsWithin } from '../../../src/shared/grid/hex';
import {
  CELL,
  CELLS,
  isWhole,
  listOf,
  numbers,
  oneOf,
  TEXT,
  TRUTH,
  UNIT_ID,
  validated,
  whole,
} from '../../../src/shared/protocol/schemas';
import { type Document, isObject } from '../file';
import { stretched, stretchesOf } from '../stretches';
import { withEdition } from './first-edition';

// Runs and recordings of version 2 become those of version 3, whose rules hide nothing on known ground.

const GUARDIAN_HEALTH = {
  barrowKing: 12,
  cairnGiant: 13,
  tideMother: 20,
  briarHag: 18,
  bombardier: 20,
  forgeTyrant: 24,
};
/** Each kind's full health in version 2. */
const FULL_HEALTH: Readonly<Record<string, number>> = {
  ...{ delver: 14, wrestler: 8, corsair: 8 },
  ...{ guard: 3, hound: 1, archer: 2, ram: 4, sentry: 2, revenant: 2, sapper: 2, bowler: 3 },
  ...{ lobber: 3, climber: 4, angler: 3, puffball: 1, weaver: 3, ooze: 4, cutpurse: 3, goat: 3, naiad: 3 },
  ...{ warden: 6, shieldbearer: 3, lancer: 4, tinker: 3, ballista: 5, cinder: 2, grenadier: 3 },
  ...GUARDIAN_HEALTH,
};
const CUT_TRAITS = ['loyal', 'bowls'];
const CUT_STATUSES = ['climbing', 'broken'];
const PUZZLE_RULES = {
  losesOnHurt: true,
  isRevealed: true,
  isAlwaysThreatened: true,
  hasExit: false,
  hasTreasure: false,
};
/** The word of an unexplored cell in version 2. */
const UNKNOWN = 2 << 14;

const LAST_WORD = 2 ** 31 - 1;

const WORDS = stretched(
  numbers(
    (input) => isWhole(input, 0, LAST_WORD),
    () => 'cell words',
  ),
);
const UNIT = {
  kind: oneOf(Object.keys(FULL_HEALTH), 'a hero or a monster'),
  extraHealth: v.optional(whole(-(2 ** 31)), 0),
  traits: v.optional(listOf(TEXT), []),
  statuses: v.optional(listOf(v.looseObject({ name: TEXT })), []),
};
const MONSTER = v.looseObject({
  ...UNIT,
  id: UNIT_ID,
  cell: CELL,
  health: whole(),
  mind: v.looseObject({ state: TEXT }),
  mark: v.optional(v.looseObject({ cells: CELLS })),
  flight: v.optional(v.object({ to: CELL, rings: TRUTH })),
});
type Monster = v.InferOutput<typeof MONSTER>;

const PLACED = listOf(v.looseObject({ cell: CELL }));
const SIZE = v.object({ state: v.object({ columns: whole(1, MAX_SIDE), rows: whole(1, MAX_SIDE) }) });
const RUN = v.looseObject({
  state: v.looseObject({
    career: v.looseObject({
      ruleset: v.looseObject({ objective: TEXT, modifiers: listOf(TEXT) }),
    }),
    visit: v.looseObject({ lastId: whole(), places: v.optional(PLACED, []) }),
    hero: v.looseObject(UNIT),
    monsters: listOf(MONSTER),
    waiting: PLACED,
    ground: WORDS,
    memory: WORDS,
  }),
});

/**
 * The floor goes on as a hall. Monsters on unexplored ground wait there to be found, except those that would
 * lose something by it: the ground round these becomes known.
 */
export function runFromVersion2(document: Document): Document {
  const grid = { shape: 'hex', ...validated(SIZE, document).state } as const;
  const { state: stored, ...rest } = validated(RUN, document, grid.columns * grid.rows);
  const { career, visit, ...state } = stored;
  const { ground, memory } = state;
  const { objective, modifiers, ...ruleset } = career.ruleset;

  const isUnexplored = ({ cell }: Monster): boolean => memory[cell] === UNKNOWN;
  const present = state.monsters.filter((monster) => monster.health > 0 || !isUnexplored(monster));
  const canWait = (monster: Monster): boolean => isUnexplored(monster) && isAtRest(monster);
  const inPlay = present.filter((monster) => !canWait(monster));
  const spawns = [...state.waiting, ...present.filter(canWait).map(spawnOf)];
  const known = knownGround(grid, state, inPlay, spawns);

  // Those that the hero had seen keep their ids, and so the order in which their marks land.
  let { lastId } = visit;
  const monsters = inPlay
    .map((monster) => (monster.id < 0 ? { ...monster, id: ++lastId } : monster))
    .sort((first, second) => first.id - second.id);
  const master = monsters.find((monster) => isGuardian(monster) && monster.health > 0);
  return {
    ...rest,
    state: {
      ...state,
      run: {
        ...career,
        merits: withEdition(career).merits,
        ruleset: {
          ...ruleset,
          objective: objective === 'killLastKeeper' ? 'killLastGuardian' : objective,
          ...(objective === 'clear' && PUZZLE_RULES),
          isFlat: modifiers.includes('flat'),
        },
      },
      floor: { ...visit, lastId, hasShutRooms: false },
      hero: unitFromVersion2(state.hero),
      monsters: monsters.map((monster) => monsterFromVersion2(monster, master, known)),
      frozen: [],
      undo: [],
      waiting: [...spawns, ...visit.places],
      ground: stretchesOf(ground.map(widened)),
      memory: stretchesOf(known.map(widened)),
    },
  };
}

/** The ground's three bits became four, which moved all the rest up by one. */
export function widened(word: number): number {
  return 2 * word - (word % 8);
}

/** All that was known, and the ground round each monster in play, as it truly is. */
function knownGround(
  grid: Grid,
  { ground, memory }: Record<'ground' | 'memory', Uint32Array>,
  inPlay: readonly Monster[],
  waiting: readonly { cell: number }[],
): Uint32Array {
  const known = memory.map((word, cell) => (word === UNKNOWN ? word : ground[cell]));
  // A monster that waits comes into play as its cell is uncovered, so that cell must stay unexplored.
  const taken = new Set(waiting.filter((placed) => 'kind' in placed).map(({ cell }) => cell));
  for (const { cell, mark } of inPlay) {
    const around = memory[cell] === UNKNOWN ? cellsWithin(grid, cell, 1) : [];
    for (const near of [...around, ...(mark?.cells ?? [])]) if (!taken.has(near)) known[near] = ground[near];
    known[cell] = ground[cell];
  }
  return known;
}

function isGuardian({ kind }: Monster): boolean {
  return kind in GUARDIAN_HEALTH;
}

/** Whether a spawn can say all that matters of it. A guardian's health would be raised again as it came into play. */
function isAtRest(monster: Monster): boolean {
  const { mind, statuses, loot, summoned } = monster;
  const isPlain = statuses.length === 0 && !loot && !summoned && !isGuardian(monster);
  return isPlain && (mind.state === 'asleep' || mind.state === 'patrol');
}

function spawnOf({ kind, cell, facing, mind, health, shards }: Monster): { cell: number } & Document {
  return { kind, cell, facing, state: mind.state, health, shards };
}

function unitFromVersion2({ extraHealth, ...unit }: Pick<Monster, keyof typeof UNIT>): Document {
  return {
    ...unit,
    maxHealth: FULL_HEALTH[unit.kind] + extraHealth,
    traits: unit.traits.filter((trait) => !CUT_TRAITS.includes(trait)),
    statuses: unit.statuses.filter(({ name }) => !CUT_STATUSES.includes(name)),
  };
}

function monsterFromVersion2(monster: Monster, master: Monster | undefined, known: Uint32Array): Document {
  const { kind, traits, mind, mark, flight, latecomer, summoned } = monster;
  // Every hunter could climb.
  const ownTraits = traits.filter((trait) => !(trait === 'climbs' && latecomer && kind !== 'climber'));
  return {
    ...unitFromVersion2({ ...monster, traits: ownTraits }),
    summoner: summoned && traits.includes('loyal') ? master?.id : undefined,
    mark: mark && { ...mark, cells: mark.cells.filter((cell) => known[cell] !== UNKNOWN) },
    flight: flight?.to,
    // Monsters now run only to raise the alarm. Any other goes on to search where it was heading.
    ...(flight && !flight.rings && { mind: { ...mind, state: 'search' }, quarry: flight.to }),
  };
}

const CHANGES = v.object({ ground: WORDS, woken: CELLS });
const BASE = v.object({ ground: WORDS, waiting: PLACED });

/**
 * In the browser's storage, a large map's state held only the cells that differed from its base's, with the rest
 * marked as unexplored, and `woken` listed the cells on which nothing waited any longer.
 */
export function wholeStateOfVersion2(state: Document, baseState: unknown): Document {
  if (!state.woken) return state;
  const [changes, base] = [validated(CHANGES, state), validated(BASE, baseState)];
  const woken = new Set(changes.woken);
  return {
    ...state,
    ground: stretchesOf(changes.ground.map((word, cell) => (word === UNKNOWN ? base.ground[cell] : word))),
    waiting: base.waiting.filter(({ cell }) => !woken.has(cell)),
  };
}

/** How a view of version 2 worded each status that the game still has. A number of turns may follow. */
const PHRASES = new Map(
  Object.entries({
    'Hidden for': 'hidden',
    Furious: 'furious',
    'Second life spent': 'secondLifeSpent',
    'Tide rises in': 'tideRises',
    'Tide falls in': 'tideFalls',
  }),
);

/** Any other phrase becomes a name, which is shown as it stands. */
function withStatuses({ conditions, ...unit }: Document): Document {
  if (!Array.isArray(conditions)) return unit;
  const statuses: Document[] = [];
  for (const phrase of conditions.filter((entry) => typeof entry === 'string')) {
    const [, words = phrase, count] = /^(\D+) (\d+) (?:turn|shard)s?$/.exec(phrase) ?? [];
    const name = PHRASES.get(words);
    if (words === 'Carries') unit.shards = Number(count);
    else statuses.push(name && count ? { name, turns: Number(count) } : { name: name ?? phrase });
  }
  return { ...unit, statuses };
}

/** Views lost their ghosts, their status says that no doors are shut, their card is empty, and their cells are widened. Other fields that went are ignored. */
export function recordingFromVersion2(document: Document): Document {
  if (!Array.isArray(document.steps)) return document;
  let depth: unknown;
  const steps = document.steps.map((step) => {
    if (!isObject(step) || !isObject(step.patch)) return step;
    const { ghosts: _, ...patch } = step.patch;
    if (isObject(patch.floor)) [depth, patch.card, patch.room] = [patch.floor.depth, [], []];
    if (isObject(patch.hero)) patch.hero = withStatuses(patch.hero);
    if (Array.isArray(patch.monsters))
      patch.monsters = patch.monsters.map((monster) => (isObject(monster) ? withStatuses(monster) : monster));
    // Stairs that a keeper had sealed would now read as those of the last floor.
    if (isObject(patch.status)) patch.status = { ...patch.status, fight: null, stairsOpen: depth !== 9 };
    if (isObject(patch.cells) && Array.isArray(patch.cells.words))
      patch.cells = {
        ...patch.cells,
        words: patch.cells.words.map((word) => (isWhole(word, 0, LAST_WORD) ? widened(word) : null)),
      };
    return { ...step, patch };
  });
  return { ...document, steps };
}
