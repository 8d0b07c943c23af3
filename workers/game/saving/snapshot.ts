import * as v from 'valibot';
import { HEROES } from '../../../src/shared/content/heroes';
import { isMonsterName } from '../../../src/shared/content/monsters';
import { type Cells, Fog, fogAt, isKnown, isSoundWord, UNKNOWN_WORD } from '../../../src/shared/grid/cells';
import { cellCount, MAX_SIDE, NO_CELL } from '../../../src/shared/grid/grid';
import type { Place } from '../../../src/shared/grid/level';
import { listOf, validated, whole } from '../../../src/shared/protocol/schemas';
import { Refusal } from '../../../src/shared/refusal';
import { normaliseSeed } from '../../../src/shared/seed';
import { canonicalJson, digest } from '../../digest';
import { resume } from '../ai/mind';
import { attachHooks } from '../rules/hook-dispatch';
import { HERO_ID, PHASE_NAMES } from '../state/components';
import { createContext } from '../state/context';
import { FloorMap, SPAWN_OR_PLACE, type Spawn } from '../state/floor-map';
import { Ground } from '../state/ground';
import type { Content } from '../state/hooks';
import { FLOOR_STATE, RUN_STATE } from '../state/run-state';
import { HERO_SPEED } from '../state/stats';
import { isHero, maxHealth, phaseNumber, rowOfMonster, UNIT, type Unit } from '../state/unit';
import { createWorld, type Moment, type World } from '../state/world';
import { brokenInvariant } from './invariants';

const SIZE = v.object({ state: v.object({ columns: whole(1, MAX_SIDE), rows: whole(1, MAX_SIDE) }) });
/** One word a cell. */
const WORDS = v.instance(Uint32Array, 'must be cells');
const PLACED_UNIT = v.pipe(
  UNIT.schema,
  v.check(({ cell }) => cell !== NO_CELL, 'must have a cell'),
);
const MONSTER_LIST = v.array(
  v.pipe(
    PLACED_UNIT,
    v.check(({ id, kind }) => id !== HERO_ID && isMonsterName(kind), 'must be a monster'),
  ),
);
const MOMENT = v.object({
  run: RUN_STATE.schema,
  floor: FLOOR_STATE.schema,
  hero: v.pipe(
    PLACED_UNIT,
    v.check(({ id, kind }) => id === HERO_ID && Object.hasOwn(HEROES, kind), 'must be a hero'),
  ),
  monsters: MONSTER_LIST,
});
const SNAPSHOT = v.object({
  state: v.object({
    ...MOMENT.entries,
    frozen: MONSTER_LIST,
    undo: v.pipe(v.array(MOMENT), v.maxLength(HERO_SPEED, 'has more steps than a turn can')),
    waiting: listOf(SPAWN_OR_PLACE),
    ground: WORDS,
    memory: WORDS,
  }),
});

/** A run between commands, as plain data. */
export interface Snapshot extends Record<string, unknown> {
  /** The floor as it was made. */
  readonly ground: Uint32Array;
  /** The ground that the hero knows, as it is now. */
  readonly memory: Uint32Array;
  /** The floor's named places, and its monsters. Only those on unexplored ground are still to come. */
  readonly waiting: readonly (Spawn | Place)[];
}

export function snapshotOf(world: World): Snapshot {
  const { map, ground } = world;
  const { columns, rows, words } = ground.cells;
  // Through JSON, which both copies it and drops what is absent.
  const state = JSON.parse(JSON.stringify({ ...stateOf(world), undo: world.undo.map(savedMoment) }));
  return {
    ...state,
    waiting: map.contents,
    columns,
    rows,
    ground: map.cells.words.slice(),
    memory: words.slice(),
  };
}

/** A fingerprint of all that play has changed. Its cost does not grow with the map. */
export function hashOf(world: World): string {
  return digest(canonicalJson([stateOf(world), world.undo.length, world.ground.checksum]));
}

/** Throws a Refusal for anything but a sound snapshot. */
export function worldOf(content: Content, snapshot: unknown): World {
  const { columns, rows } = validated(SIZE, { state: snapshot }).state;
  const saved = validated(SNAPSHOT, { state: snapshot }, columns * rows).state;
  const cellsOf = (words: Uint32Array): Cells => ({ shape: 'hex', columns, rows, words: words.slice() });
  const [made, known] = [cellsOf(saved.ground), cellsOf(saved.memory)];
  checkCells(made, known);

  const parts = {
    content,
    map: new FloorMap(made, saved.waiting),
    ground: new Ground(known),
    frozen: saved.frozen,
    undo: [],
    context: createContext(false),
  };
  const restored = ({ run, floor, hero, monsters }: v.InferOutput<typeof MOMENT>): Moment => {
    const moment = { run: { ...run, seed: normaliseSeed(run.seed) }, floor, hero, monsters };
    const empty = createWorld(parts, { ...moment, monsters: [] });
    for (const unit of [hero, ...monsters]) reconcile(empty, unit);
    return moment;
  };
  const world = createWorld({ ...parts, undo: saved.undo.map(restored) }, restored(saved));
  for (const unit of world.frozen) reconcile(world, unit);
  for (const state of [world, ...world.undo.map((moment) => createWorld(world, moment))]) {
    const fault = brokenInvariant(state);
    if (fault) throw damaged(fault);
  }
  return world;
}

function stateOf(world: World): object {
  const { run, floor, hero, monsters, frozen } = world;
  return {
    ...savedMoment({ run, floor, hero, monsters: monsters.all }),
    frozen: frozen.map((unit) => UNIT.save(unit)),
  };
}

function savedMoment({ run, floor, hero, monsters }: Moment): object {
  return {
    run: RUN_STATE.save(run),
    floor: FLOOR_STATE.save(floor),
    hero: UNIT.save(hero),
    monsters: monsters.map((monster) => UNIT.save(monster)),
  };
}

/** Works out again what is not saved of a unit, and fits it to today's tables. */
function reconcile(world: World, unit: Unit): void {
  unit.health = Math.min(unit.health, maxHealth(unit));
  attachHooks(world, unit);
  if (isHero(unit)) return;
  const lastPhase = rowOfMonster(unit).phases?.length ?? 0;
  if (phaseNumber(unit) > lastPhase) unit.phase = PHASE_NAMES[lastPhase];
  resume(world, unit);
}

function checkCells(made: Cells, known: Cells): void {
  if (made.words.length !== cellCount(made) || known.words.length !== cellCount(made))
    throw damaged('its cells do not match its size');
  const isAsMade = (word: number, cell: number): boolean =>
    isSoundWord(word) && fogAt(made, cell) === Fog.clear;
  const isAsKnown = (word: number, cell: number): boolean =>
    word === UNKNOWN_WORD || (isSoundWord(word) && isKnown(known, cell));
  if (!made.words.every(isAsMade) || !known.words.every(isAsKnown))
    throw damaged('a cell holds what no cell can');
}

function damaged(fault: string): Refusal {
  return new Refusal(`The saved run is damaged: ${fault}.`);
}
