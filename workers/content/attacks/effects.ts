import { ITEMS } from '../../../src/shared/content/items';
import { terrainAt } from '../../../src/shared/grid/cells';
import { heightAbove, isBarred } from '../../../src/shared/grid/edges';
import { directionToward, distance, opposite } from '../../../src/shared/grid/hex';
import { addStatus } from '../../game/rules/combat/statuses';
import { pushLoose } from '../../game/rules/ground/terrain';
import { carry, fall, push } from '../../game/rules/movement/push';
import { say, sayOf } from '../../game/rules/narration/cues';
import type { Content, LandedAttack, Push } from '../../game/state/hooks';
import { isHero } from '../../game/state/unit';
import type { World } from '../../game/state/world';
import { GROUND_ATTACKS } from './ground';

const REEL_CELLS = 2;
const BUTT_CELLS = 2;

export const ATTACK_RULES: Content['attacks'] = {
  shove: (world, attack) => knockBack(world, attack, 1),
  butt: (world, attack) => knockBack(world, attack, BUTT_CELLS),
  reel,
  drag,
  snare,
  steal,
  ...GROUND_ATTACKS,
};

function knockBack(world: World, { maker, mark, victims }: LandedAttack, cells: number): void {
  const from = maker.cell;
  const forceOn = (cell: number): Push => ({
    direction: directionToward(world.ground.cells, from, cell),
    cells,
    culprit: maker,
  });
  for (const cell of mark.cells.filter((marked) => terrainAt(world.ground.cells, marked).loose))
    pushLoose(world, cell, forceOn(cell));
  for (const victim of victims) push(world, victim, forceOn(victim.cell));
}

function reel(world: World, { maker, mark, victims }: LandedAttack): void {
  for (const victim of victims.toReversed()) {
    const slack = distance(world.ground.cells, maker.cell, victim.cell) - 1;
    push(world, victim, {
      direction: opposite(mark.direction),
      cells: Math.min(REEL_CELLS, slack),
      culprit: maker,
    });
  }
}

/** The maker trades places with one victim who stands above it. Nobody crosses a parapet, as there may be no way back. */
function drag(world: World, { maker, victims }: LandedAttack): void {
  const { cells } = world.ground;
  const below = maker.cell;
  const victim = victims.find(
    (unit) =>
      unit.health > 0 &&
      heightAbove(cells, unit.cell, below) > 0 &&
      !isBarred(cells, unit.cell, below) &&
      !unit.behaviour.stats.isSteadfast,
  );
  if (!victim) return;
  const perch = victim.cell;
  sayOf(world, maker, `drags ${isHero(victim) ? 'you' : 'its victim'} down`);
  carry(world, victim, [perch, below], 'pushed');
  carry(world, maker, [below, perch], 'climb');
  fall(world, victim, heightAbove(cells, perch, below), maker);
}

function snare(world: World, { victims }: LandedAttack): void {
  if (!victims.includes(world.hero) || world.hero.behaviour.stats.isSteadfast) return;
  addStatus(world, world.hero, { name: 'snared', turns: 1 });
  say(world, 'You are snared, and will have half your movement points next turn.', 'bad');
}

function steal(world: World, { maker, victims }: LandedAttack): void {
  const { run } = world;
  const loot = run.items.at(-1);
  if (!loot || maker.loot || !victims.includes(world.hero)) return;
  run.items = run.items.slice(0, -1);
  maker.loot = loot;
  sayOf(world, maker, `steals your ${ITEMS[loot].title}`, 'bad');
}
