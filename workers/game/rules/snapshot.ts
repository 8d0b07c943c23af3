import * as v from 'valibot';
import { HEROES } from '../../../src/shared/content/heroes';
import { isMonsterName } from '../../../src/shared/content/monsters';
import { type Cells, Fog, fogAt, isSoundWord, UNKNOWN_WORD } from '../../../src/shared/grid/cells';
import { cellCount, MAX_SIDE, NO_CELL } from '../../../src/shared/grid/grid';
import { cellsWithin } from '../../../src/shared/grid/hex';
import { listOf, validated, whole } from '../../../src/shared/protocol/schemas';
import { Refusal } from '../../../src/shared/refusal';
import { normaliseSeed } from '../../../src/shared/seed';
import { canonicalJson, digest } from '../../digest';
import { resume } from '../ai/mind';
import { HERO_ID, PHASE_NAMES } from '../state/components';
import { createContext } from '../state/context';
import { Ground } from '../state/ground';
import type { Content } from '../state/hooks';
import { DORMANT, type Dormant, FLOOR_STATE, RUN_STATE } from '../state/run-state';
import { isHero, maxHealth, phaseNumber, rowOfMonster, UNIT, type Unit } from '../state/unit';
import { createWorld, SIGHT_RADIUS, type World } from '../state/world';
import { isKnown, look } from './ground-memory';
import { attachHooks } from './hook-dispatch';
import { brokenInvariant } from './invariants';
import { observe } from './sightings';
import { bySector } from './spawns';
import { drawStock } from './terrain';

const SIZE = v.object({ state: v.object({ columns: whole(1, MAX_SIDE), rows: whole(1, MAX_SIDE) }) });
/** One word a cell. */
const WORDS = v.instance(Uint32Array, 'must be cells');
const SNAPSHOT = v.object({
  state: v.object({
    career: RUN_STATE.schema,
    visit: FLOOR_STATE.schema,
    hero: v.pipe(
      UNIT.schema,
      v.check(({ id, kind }) => id === HERO_ID && Object.hasOwn(HEROES, kind), 'must be a hero'),
    ),
    monsters: v.array(
      v.pipe(
        UNIT.schema,
        v.check(({ id, kind }) => id !== HERO_ID && isMonsterName(kind), 'must be a monster'),
      ),
    ),
    waiting: listOf(DORMANT),
    ground: WORDS,
    memory: WORDS,
  }),
});

/** A run between commands: plain data, and the floor as it is and as the hero remembers it. */
export interface Snapshot extends Record<string, unknown> {
  readonly ground: Uint32Array;
  readonly memory: Uint32Array;
  readonly waiting: readonly Dormant[];
}

export function snapshotOf(world: World): Snapshot {
  const { columns, rows, words } = world.ground.cells;
  // Through JSON, which both copies it and drops what is absent.
  const state = JSON.parse(JSON.stringify(stateOf(world)));
  const waiting = [...world.dormant.values()].flat();
  return {
    ...state,
    waiting,
    columns,
    rows,
    ground: words.slice(),
    memory: world.memory.ground.cells.words.slice(),
  };
}

/** A fingerprint of the whole state, the unseen included. Its cost does not grow with the map. */
export function hashOf(world: World): string {
  return digest(
    canonicalJson([stateOf(world), world.dormant.size, world.ground.checksum, world.memory.ground.checksum]),
  );
}

/** Throws a Refusal for anything but a sound snapshot. */
export function worldOf(content: Content, snapshot: unknown): World {
  const { columns, rows } = validated(SIZE, { state: snapshot }).state;
  const saved = validated(SNAPSHOT, { state: snapshot }, columns * rows).state;
  const cellsOf = (words: Uint32Array): Cells => ({ shape: 'hex', columns, rows, words: words.slice() });
  const [ground, memory] = [cellsOf(saved.ground), cellsOf(saved.memory)];
  checkCells(ground, memory);
  if ([saved.hero, ...saved.monsters].some(({ cell }) => cell === NO_CELL))
    throw damaged('a unit has no cell');

  const { hero, monsters } = saved;
  const inSight = new Set(
    cellsWithin(memory, hero.cell, SIGHT_RADIUS + 1).filter((cell) => fogAt(memory, cell) === Fog.inSight),
  );
  const parts = {
    content,
    run: { ...saved.career, seed: normaliseSeed(saved.career.seed) },
    floor: saved.visit,
    ground: new Ground(ground),
    memory: { ground: new Ground(memory), inSight },
    hero,
    dormant: bySector(ground, saved.waiting),
    context: createContext(false),
  };
  const empty = createWorld(parts, []);
  for (const unit of [hero, ...monsters]) reconcile(empty, unit);
  const world = createWorld(parts, monsters);
  const fault = brokenInvariant(world);
  if (fault) throw damaged(fault);
  // A save from before stocks were drawn has none.
  for (let cell = 0; cell < memory.words.length; cell++) if (isKnown(memory, cell)) drawStock(world, cell);
  look(world);
  observe(world);
  return world;
}

/** All of a snapshot that does not grow with the map. */
function stateOf({ run, floor, hero, monsters }: World): object {
  return {
    career: RUN_STATE.save(run),
    visit: FLOOR_STATE.save(floor),
    hero: UNIT.save(hero),
    monsters: monsters.all.map((monster) => UNIT.save(monster)),
  };
}

/** Fits a saved unit to today's tables, which may have changed since it was saved. */
function reconcile(world: World, unit: Unit): void {
  unit.health = Math.min(unit.health, maxHealth(unit));
  attachHooks(world, unit);
  if (isHero(unit)) return;
  const lastPhase = rowOfMonster(unit).phases?.length ?? 0;
  if (phaseNumber(unit) > lastPhase) unit.phase = PHASE_NAMES[lastPhase];
  resume(world, unit);
}

function checkCells(ground: Cells, memory: Cells): void {
  if (ground.words.length !== cellCount(ground) || memory.words.length !== cellCount(ground))
    throw damaged('its cells do not match its size');
  const isReal = (word: number, cell: number): boolean =>
    isSoundWord(word) && fogAt(ground, cell) === Fog.inSight;
  const isRemembered = (word: number, cell: number): boolean =>
    word === UNKNOWN_WORD || (isSoundWord(word) && fogAt(memory, cell) < Fog.unknown);
  if (!ground.words.every(isReal) || !memory.words.every(isRemembered))
    throw damaged('a cell holds what no cell can');
}

function damaged(fault: string): Refusal {
  return new Refusal(`The saved run is damaged: ${fault}.`);
}
