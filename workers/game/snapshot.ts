import * as v from 'valibot';
import { type Cells, Fog, fogAt, isSoundWord, UNKNOWN_WORD } from '../../src/shared/cells';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { ITEM_NAMES } from '../../src/shared/content/items';
import { MONSTER_NAMES } from '../../src/shared/content/monsters';
import { TRAITS } from '../../src/shared/content/monsters/kind';
import { LAST_DEPTH, REGION_NAMES } from '../../src/shared/content/regions';
import { RELIC_NAMES, type RelicName } from '../../src/shared/content/relics';
import { MAX_SIDE, NO_CELL } from '../../src/shared/grid';
import { cellsWithin, DIRECTIONS } from '../../src/shared/hex';
import { MAX_STARTING_HEALTH, STARTING_STATES } from '../../src/shared/level';
import { Refusal } from '../../src/shared/refusal';
import { normaliseSeed } from '../../src/shared/seed';
import { STATE_NAMES } from '../../src/shared/view';
import { validated } from '../formats/file';
import { Ground } from './ground';
import { brokenInvariant } from './invariants';
import { look } from './memory';
import { enterPhase, resume } from './mind';
import { observe } from './sightings';
import { bySector } from './systems/waiting';
import { HERO_ID, MEANS, PHASE_NAMES, rowOfMonster, Unit } from './unit';
import { createWorld, HERO_SPEED, type Memory, NEVER, SIGHT_RADIUS, type World } from './world';

const WRONG = 'is not a value that a run can have';
const MOST = 2 ** 30;

const whole = (least = 0, greatest = MOST): v.GenericSchema<number> =>
  v.pipe(v.number(WRONG), v.integer(WRONG), v.minValue(least, WRONG), v.maxValue(greatest, WRONG));
const oneOf = <const Name extends string | number>(names: readonly Name[]): v.GenericSchema<Name> =>
  v.picklist(names, WRONG);
const list = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<readonly Item[]> => v.array(item, WRONG);
const record = <Entries extends v.ObjectEntries>(entries: Entries): v.StrictObjectSchema<Entries, string> =>
  v.strictObject(entries, WRONG);

const TRUTH = v.boolean(WRONG);
const FLAG = v.optional(v.literal(true, WRONG));
const FACING = oneOf(DIRECTIONS);
const CELL = whole();
const BEAT = record({ far: CELL, outward: TRUTH });

/** A machine is saved as its state's name and its kept components; of what the state provides, only what can vary. */
const MONSTER = record({
  id: v.pipe(whole(-MOST), v.notValue(HERO_ID, WRONG)),
  kind: oneOf(MONSTER_NAMES),
  cell: CELL,
  facing: FACING,
  health: whole(),
  traits: list(oneOf(TRAITS)),
  post: CELL,
  keeper: FLAG,
  latecomer: FLAG,
  stunnedBefore: FLAG,
  loot: v.optional(oneOf(ITEM_NAMES)),
  menacedAt: v.optional(whole()),
  lastSeen: v.optional(
    record({ turn: whole(), cell: CELL, facing: FACING, health: whole(), state: oneOf(STATE_NAMES) }),
  ),
  stranded: FLAG,
  lure: v.optional(CELL),
  phase: oneOf(PHASE_NAMES),
  mind: record({ state: oneOf(STATE_NAMES), kept: record({ beat: v.optional(BEAT) }) }),
  provided: record({
    beat: v.optional(BEAT),
    quarry: v.optional(CELL),
    mark: v.optional(record({ direction: FACING, centre: whole(NO_CELL), cells: list(CELL) })),
    flight: v.optional(record({ to: CELL, rings: TRUTH, lingers: FLAG })),
    timer: v.optional(record({ turns: whole(), next: v.nullable(oneOf(STATE_NAMES)) })),
  }),
});

const STATE = {
  career: record({
    seed: v.string(WRONG),
    depth: whole(1, LAST_DEPTH),
    singleFloor: TRUTH,
    turn: whole(1),
    relics: v.pipe(
      list(oneOf(RELIC_NAMES)),
      v.transform((relics): readonly RelicName[] => [...new Set(relics)]),
    ),
    items: list(oneOf(ITEM_NAMES)),
    secondLifeSpent: TRUTH,
    kills: record(v.entriesFromList(MEANS, whole())),
    ending: v.nullable(
      record({ result: oneOf(['won', 'died']), cause: v.string(WRONG), killer: v.nullable(v.string(WRONG)) }),
    ),
  }),
  visit: record({
    entrance: CELL,
    region: v.optional(oneOf(REGION_NAMES)),
    countdown: whole(-MOST),
    stairsOpen: TRUTH,
    descended: v.literal(false as boolean, WRONG),
    visitedShrines: list(CELL),
    lastId: whole(),
    lastStrangerId: whole(-MOST, 0),
    points: whole(0, HERO_SPEED),
    spearThrown: TRUTH,
    climbing: v.nullable(CELL),
    hiddenFor: whole(),
    snared: TRUTH,
    footprints: list(record({ cell: CELL, facing: FACING, points: whole(0, HERO_SPEED) })),
  }),
  hero: record({
    kind: oneOf(HERO_NAMES),
    cell: CELL,
    facing: FACING,
    health: whole(),
    extraHealth: v.optional(whole(0, MAX_STARTING_HEALTH)),
  }),
  monsters: list(MONSTER),
};

const SNAPSHOT = record({
  ...STATE,
  waiting: list(
    record({
      kind: oneOf(MONSTER_NAMES),
      cell: CELL,
      facing: FACING,
      state: v.optional(oneOf(STARTING_STATES)),
      health: v.optional(whole(1)),
    }),
  ),
  columns: whole(1, MAX_SIDE),
  rows: whole(1, MAX_SIDE),
  /** One word a cell: the floor as it is, and as the hero remembers it. */
  ground: v.instance(Uint32Array, WRONG),
  memory: v.instance(Uint32Array, WRONG),
});

/** A run between commands: plain data, and two typed arrays. */
export type Snapshot = v.InferOutput<typeof SNAPSHOT>;
type State = Pick<Snapshot, keyof typeof STATE>;
type SavedMonster = v.InferOutput<typeof MONSTER>;

/** All of a snapshot that does not grow with the map. */
export function stateOf({
  career,
  visit,
  hero: { kind, cell, facing, health, extraHealth },
  monsters,
}: World): State {
  return {
    career,
    visit,
    hero: { kind, cell, facing, health, extraHealth },
    monsters: monsters.all.map(saveMonster),
  } as State;
}

export function snapshotOf(world: World): Snapshot {
  const { columns, rows, words } = world.ground.cells;
  // Through JSON, which both copies it and drops the components that are absent.
  const state: State = JSON.parse(JSON.stringify(stateOf(world)));
  const memory = (world.memory as Memory).ground.cells.words.slice();
  return {
    ...state,
    waiting: [...world.waiting.values()].flat(),
    columns,
    rows,
    ground: words.slice(),
    memory,
  };
}

export function worldOf(input: unknown): World {
  const saved = validated(v.object({ run: SNAPSHOT }), { run: input }).run;
  const cellsOf = (words: Uint32Array): Cells => ({
    shape: 'hex',
    columns: saved.columns,
    rows: saved.rows,
    words: words.slice(),
  });
  const [ground, memory] = [cellsOf(saved.ground), cellsOf(saved.memory)];
  checkCells(saved, ground, memory);

  const hero = { ...new Unit(), ...saved.hero };
  const inSight = cellsWithin(memory, hero.cell, SIGHT_RADIUS + 1).filter(
    (cell) => fogAt(memory, cell) === Fog.inSight,
  );
  const parts = {
    career: { ...saved.career, seed: normaliseSeed(saved.career.seed) },
    visit: saved.visit,
    ground: new Ground(ground),
    memory: { ground: new Ground(memory), inSight },
    hero,
    waiting: bySector(ground, saved.waiting),
    unseenMenaceAt: NEVER,
  };
  const setting = createWorld(parts, []);
  const world = createWorld(
    parts,
    saved.monsters.map((monster) => restoreMonster(setting, monster)),
  );
  const fault = brokenInvariant(world);
  if (fault) throw damaged(fault);
  look(world);
  observe(world);
  return world;
}

function saveMonster(monster: Unit): unknown {
  const { id, kind, cell, facing, health, traits, post, keeper, latecomer, stunnedBefore, loot, menacedAt } =
    monster;
  const { lastSeen, stranded, lure, phase, mind, beat, quarry, mark, flight, timer } = monster;
  const own = {
    id,
    kind,
    cell,
    facing,
    health,
    traits,
    post,
    keeper,
    latecomer,
    stunnedBefore,
    loot,
    menacedAt,
  };
  return {
    ...own,
    lastSeen,
    stranded,
    lure,
    phase: phase?.state,
    mind,
    provided: { beat, quarry, mark, flight, timer },
  };
}

function restoreMonster(world: World, { phase, mind, provided, ...own }: SavedMonster): Unit {
  const monster: Unit = { ...new Unit(), ...own };
  if (PHASE_NAMES.indexOf(phase) > (rowOfMonster(monster).phases?.length ?? 0))
    throw damaged('a monster is in a phase that it does not have');
  enterPhase(world, monster, phase);
  if (!resume(world, monster, mind, provided)) throw damaged('a monster’s components do not fit its state');
  monster.stranded = own.stranded;
  return monster;
}

function checkCells(saved: Snapshot, ground: Cells, memory: Cells): void {
  const count = saved.columns * saved.rows;
  if (ground.words.length !== count || memory.words.length !== count)
    throw damaged('its cells do not match its size');
  const isReal = (word: number, cell: number): boolean =>
    isSoundWord(word) && fogAt(ground, cell) === Fog.inSight;
  const isRemembered = (word: number, cell: number): boolean =>
    word === UNKNOWN_WORD || (isSoundWord(word) && fogAt(memory, cell) < Fog.unknown);
  if (!ground.words.every(isReal) || !memory.words.every(isRemembered))
    throw damaged('a cell holds what no cell can');

  const { hero, visit, monsters, waiting } = saved;
  const named = [
    ...[hero, ...visit.footprints, ...waiting, ...monsters].map(({ cell }) => cell),
    visit.entrance,
    visit.climbing,
    ...monsters.flatMap(({ post, lastSeen, lure, mind, provided: { beat, quarry, mark, flight } }) => [
      post,
      lastSeen?.cell,
      lure,
      mind.kept.beat?.far,
      beat?.far,
      quarry,
      flight?.to,
      mark?.centre,
      ...(mark?.cells ?? []),
    ]),
  ];
  if (named.some((cell) => (cell ?? NO_CELL) >= count)) throw damaged('it names a cell that is off the map');
}

function damaged(fault: string): Refusal {
  return new Refusal(`The saved run is damaged: ${fault}.`);
}
