import { ITEMS } from '../../../src/shared/content/items';
import { elevationAt, LAYERS } from '../../../src/shared/grid/cells';
import { directionToward, distance, opposite } from '../../../src/shared/grid/hex';
import { become } from '../../game/ai/mind';
import { heightAbove } from '../../game/rules/edges';
import { say, sayOf } from '../../game/rules/narration';
import { carry, fall, push } from '../../game/rules/push';
import { addStatus } from '../../game/rules/statuses';
import type { Content, LandedAttack } from '../../game/state/hooks';
import { isHero } from '../../game/state/unit';
import { reshape, type World } from '../../game/state/world';

const REEL_CELLS = 2;

export const ATTACK_RULES: Content['attacks'] = { shove, reel, drag, lower, snare, steal };

function shove(world: World, { maker, victims }: LandedAttack): void {
  for (const victim of victims) {
    const direction = directionToward(world.ground.cells, maker.cell, victim.cell);
    push(world, victim, { direction, cells: 1, culprit: maker });
  }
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

/** The maker trades places with one victim who stands above it. */
function drag(world: World, { maker, victims }: LandedAttack): void {
  const { cells } = world.ground;
  const below = maker.cell;
  const victim = victims.find(
    (unit) =>
      unit.health > 0 && heightAbove(cells, unit.cell, below) > 0 && !unit.behaviour.stats.isSteadfast,
  );
  if (!victim) return;
  const perch = victim.cell;
  sayOf(world, maker, `drags ${isHero(victim) ? 'you' : 'its victim'} down`);
  carry(world, victim, [perch, below], 'pushed');
  carry(world, maker, [below, perch], 'climb');
  fall(world, victim, heightAbove(cells, perch, below), maker);
}

function lower(world: World, { mark }: LandedAttack): void {
  for (const cell of mark.cells)
    reshape(world, cell, LAYERS.elevation, Math.max(0, elevationAt(world.ground.cells, cell) - 1));
}

function snare(world: World, { victims }: LandedAttack): void {
  if (!victims.includes(world.hero) || world.hero.behaviour.stats.isSteadfast) return;
  addStatus(world, world.hero, { name: 'snared', turns: 1 });
  say(world, 'You are snared, and will have half your points next turn.', 'bad');
}

function steal(world: World, { maker, victims }: LandedAttack): void {
  const { run } = world;
  const loot = run.items.at(-1);
  if (!loot || maker.loot || !victims.includes(world.hero)) return;
  run.items = run.items.slice(0, -1);
  maker.loot = loot;
  become(world, maker, 'flee');
  sayOf(world, maker, `steals your ${ITEMS[loot].title}, and runs`, 'bad');
}
