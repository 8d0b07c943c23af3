import { isWalkable } from '../../../src/shared/grid/cells';
import { directionToward } from '../../../src/shared/grid/hex';
import { showMissile } from '../../game/rules/actions/action';
import { harm, heal } from '../../game/rules/combat/damage';
import { blast } from '../../game/rules/combat/shapes';
import { addStatus, stun } from '../../game/rules/combat/statuses';
import { shiftGround, shiftOf } from '../../game/rules/ground/reshaping';
import { react } from '../../game/rules/ground/terrain';
import { carry, push, resistsPush } from '../../game/rules/movement/push';
import { cue, sayOf, showImpact, showMove } from '../../game/rules/narration/cues';
import { makeNoise, Noise } from '../../game/rules/perception/noise';
import type { Content, ItemRule } from '../../game/state/hooks';
import { maxHealth, type Unit } from '../../game/state/unit';
import { foesWithin, monsterAt, place, unitsOn, type World } from '../../game/state/world';

/** A status ends as a turn begins, so it is given for one more than this. */
const LURED_TURNS = 3;

const SHIFT: ItemRule = {
  objection: (world, target, { power }) =>
    shiftOf(world, target, power) === 0 ? 'The ground there cannot move any further.' : null,
  apply(world, target, { power }): void {
    showImpact(world, [target]);
    shiftGround(world, target, power);
  },
};

export const ITEM_RULES: Content['items'] = {
  mend: {
    objection: ({ hero }) => (hero.health < maxHealth(hero) ? null : 'You are already at full health.'),
    apply: (world, _target, { power }) => heal(world, world.hero, power),
  },
  blink: {
    objection: (world, target) =>
      world.occupants.has(target) || !isWalkable(world.ground.cells, target)
        ? 'That cell is not free.'
        : null,
    apply: (world, target) => carry(world, world.hero, [world.hero.cell, target], 'blink'),
  },
  smoke: {
    apply(world, target, { power }): void {
      addStatus(world, world.hero, { name: 'hidden', turns: power });
      showImpact(world, blast(world.ground.cells, target));
    },
  },
  lure: {
    objection: (world, target, { power }) =>
      foesAround(world, target, power).length > 0 ? null : 'No enemy is near enough.',
    apply(world, target, { power }): void {
      showMissile(world, target, true);
      cue(world, { type: 'noise', cell: target, radius: power });
      for (const foe of foesAround(world, target, power)) {
        addStatus(world, foe, { name: 'lured', turns: LURED_TURNS + 1, cell: target });
        sayOf(world, foe, 'will go to look at the lure');
      }
    },
  },
  raise: SHIFT,
  lower: SHIFT,
  firepot: {
    apply(world, target, { power }): void {
      const cells = blast(world.ground.cells, target);
      showMissile(world, target, true);
      showImpact(world, cells);
      for (const unit of unitsOn(world, cells))
        harm(world, unit, { kind: 'item', attacker: world.hero, amount: power, phrase: 'burned' });
      for (const cell of cells) react(world, cell, 'onBurn');
      makeNoise(world, target, Noise.loud);
    },
  },
  gale: {
    objection: (world, target, { range }) =>
      foesAround(world, target, range).some((foe) => !resistsPush(world, foe))
        ? null
        : 'No enemy that can be moved is near enough.',
    apply(world, target, { range, power }): void {
      for (const foe of foesAround(world, target, range)) {
        push(world, foe, { direction: directionToward(world.ground.cells, target, foe.cell), cells: power });
      }
    },
  },
  flash: {
    objection: (world, target, { range }) =>
      foesAround(world, target, range).some((foe) => !foe.behaviour.stats.resistsStun)
        ? null
        : 'No enemy that can be stunned is near enough.',
    apply(world, target, { range }): void {
      const dazzled = foesAround(world, target, range);
      showImpact(
        world,
        dazzled.map(({ cell }) => cell),
      );
      for (const foe of dazzled) stun(world, foe);
    },
  },
  swap: {
    objection: (world, target) => (monsterAt(world, target) ? null : 'There is no enemy there.'),
    apply(world, target): void {
      const { hero } = world;
      const [foe, from] = [monsterAt(world, target) as Unit, hero.cell];
      carry(world, hero, [from, target], 'blink');
      // Not carried, so that its mark stays behind.
      place(world, foe, from);
      showMove(world, foe, [target, from], 'blink');
    },
  },
};

/** In cell order, which is the order in which an item affects them. */
function foesAround(world: World, centre: number, radius: number): Unit[] {
  return foesWithin(world, centre, radius).sort((first, second) => first.cell - second.cell);
}
