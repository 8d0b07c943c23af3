import { MONSTER_NAMES, MONSTERS, type MonsterName } from '../../../src/shared/content/monsters';
import { MAX_STARTING_HEALTH } from '../../../src/shared/grid/level';
import { DEAREST_STEP } from '../../../src/shared/grid/steps';
import { admit, createMonster } from '../../game/ai/mind';
import { say } from '../../game/rules/narration';
import type { Hooks } from '../../game/state/hooks';
import { changeMaxHealth } from '../../game/state/unit';
import { isThreatened, type World } from '../../game/state/world';
import { Random } from '../../random';

const TURNS_BETWEEN_LATECOMERS = 5;
/** After each so many turns, one more comes at a time, with one more health. */
const TURNS_TO_GROW = 30;
const MOST_LATECOMERS = 24;
const WARNING_TURNS = 20;
const IDLE_TURNS = 3;

const LATECOMERS = MONSTER_NAMES.filter((name) => MONSTERS[name].comesLate);

/** Once the countdown has run out, hunters keep coming by the up stairs, so that stalling fails. */
export const hunters: Hooks = {
  onMonstersMoved(): void {
    const { world } = this;
    const countdown = --world.floor.countdown;
    if (countdown === WARNING_TURNS)
      say(world, `Footsteps above: hunters arrive in ${WARNING_TURNS} turns.`, 'warning');
    if (countdown === 0) say(world, 'Hunters are coming down the stairs after you.', 'bad');
    if (!world.context.isSimulated && countdown <= 0 && countdown % TURNS_BETWEEN_LATECOMERS === 0)
      admitLatecomers(world, LATECOMERS, Math.floor(-countdown / TURNS_TO_GROW));
  },
};

/** So that waiting at a door or on a perch for foes to come is never free. */
export const impatience: Hooks = {
  onHurt(): void {
    this.world.floor.idleTurns = 0;
  },
  onMonstersMoved(): void {
    const { world } = this;
    const { floor } = world;
    // The turn in which someone was hurt is counted too.
    floor.idleTurns = isThreatened(world) ? floor.idleTurns + 1 : 1;
    if (floor.idleTurns <= IDLE_TURNS || world.context.isSimulated) return;
    say(world, 'The fight drags on, and hunters come down the stairs.', 'bad');
    admitLatecomers(
      world,
      LATECOMERS.filter((name) => MONSTERS[name].depths[0] <= world.run.depth),
      1,
    );
  },
};

function admitLatecomers(world: World, kinds: readonly MonsterName[], growth: number): void {
  const { run, floor } = world;
  const random = Random.named(run.seed, run.depth, 'latecomers', floor.countdown);
  const room = MOST_LATECOMERS - world.monsters.holding('latecomer').length;
  const count = Math.min(room, 1 + growth);
  const free = world.ground
    .search('scaling')
    .flood(floor.entrance, { speed: Infinity, limit: DEAREST_STEP })
    .filter((cell) => !world.occupants.has(cell));
  for (const cell of free.slice(0, Math.max(0, count))) {
    const monster = createMonster(random.pick(kinds), cell, 0);
    // They all scale cliffs, so that there is no perch on which to sit them out.
    const traits = [...new Set([...monster.traits, 'climbs' as const])];
    const hunter = admit(world, { ...monster, latecomer: true, traits }, 'hunt');
    if (growth > 0) changeMaxHealth(hunter, Math.min(growth, MAX_STARTING_HEALTH));
  }
}
