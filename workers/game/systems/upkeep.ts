import { MONSTER_NAMES, MONSTERS } from '../../../src/shared/content/monsters';
import { distance } from '../../../src/shared/hex';
import { DEAREST_STEP } from '../../../src/shared/steps';
import { Random } from '../../random';
import { say } from '../cues';
import { heal } from '../harm';
import { admit, become, createMonster } from '../mind';
import { hasTrait } from '../unit';
import type { World } from '../world';

const MENDING_RADIUS = 3;
const TURNS_BETWEEN_LATECOMERS = 5;
/** After each so many turns, one more comes at a time. */
const TURNS_TO_GROW = 30;
const MOST_LATECOMERS = 24;
const WARNING_TURNS = 20;

const LATECOMERS = MONSTER_NAMES.filter((name) => MONSTERS[name].comesLate);

export function tickTimers(world: World): void {
  for (const monster of world.monsters.holding('timer')) {
    const { turns, next } = monster.timer;
    if (turns > 0) monster.timer = { turns: turns - 1, next };
    else if (next) become(world, monster, next);
    else world.monsters.remove(monster);
  }
}

export function mend(world: World): void {
  for (const mender of world.monsters.holding('pursuit')) {
    if (!hasTrait(mender, 'mends')) continue;
    for (const patient of world.monsters.holding('solid')) {
      const isNear = distance(world.ground.cells, mender.cell, patient.cell) <= MENDING_RADIUS;
      if (isNear && patient.id !== mender.id) heal(world, patient, 1);
    }
  }
}

/** Once the countdown has run out, hunters keep coming by the up stairs, so that stalling fails. */
export function admitLatecomers(world: World): void {
  const { career, visit } = world;
  visit.countdown--;
  if (visit.countdown === WARNING_TURNS)
    say(world, `Footsteps above: hunters arrive in ${WARNING_TURNS} turns.`, 'warning');
  if (visit.countdown === 0) say(world, 'Hunters are coming down the stairs after you.', 'bad');
  if (!world.memory || visit.countdown > 0 || visit.countdown % TURNS_BETWEEN_LATECOMERS !== 0) return;

  const random = Random.named(career.seed, career.depth, 'latecomers', visit.countdown);
  const room = MOST_LATECOMERS - world.monsters.holding('latecomer').length;
  const count = Math.min(room, 1 + Math.floor(-visit.countdown / TURNS_TO_GROW));
  const free = world.ground
    .search('scaling')
    .flood(visit.entrance, { speed: Infinity, limit: DEAREST_STEP })
    .filter((cell) => !world.occupants.has(cell));
  for (const cell of free.slice(0, Math.max(0, count))) {
    const monster = createMonster(random.pick(LATECOMERS), cell, 0);
    // They all scale cliffs, so that there is no perch on which to sit them out.
    admit(world, { ...monster, latecomer: true, traits: [...monster.traits, 'climbs'] }, 'hunt');
  }
}
