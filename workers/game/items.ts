import { elevationAt, Fog, fogAt, isWalkable, LAYERS, MAX_DIGIT } from '../../src/shared/cells';
import { ITEMS, type ItemEffect, type ItemKind, type ItemName } from '../../src/shared/content/items';
import { directionToward, distance } from '../../src/shared/hex';
import { showMissile } from './actions/action';
import { cue, say, sayOf, showImpact, showMove } from './cues';
import { harm, heal } from './harm';
import { stun } from './mind';
import { makeNoise, Noise } from './noise';
import { carry, fall, isSteadfast, push } from './push';
import { blast } from './shapes';
import { hasTrait, maxHealth, type Unit } from './unit';
import { monsterAt, place, reshape, unitsOn, type World } from './world';

interface EffectRule {
  /** Why it would be wasted or impossible on a target that is in sight and in range; or null. */
  objection?(world: World, target: number, item: ItemKind): string | null;
  apply(world: World, target: number, item: ItemKind): void;
}

const NOBODY_NEAR = 'No foe is near enough.';

const EFFECTS: Readonly<Record<ItemEffect, EffectRule>> = {
  heal: {
    objection: ({ hero }) => (hero.health < maxHealth(hero) ? null : 'You are not hurt.'),
    apply: (world, _target, { power }) => heal(world, world.hero, power),
  },
  teleport: {
    objection: (world, target) => (world.occupants.has(target) ? 'Someone stands there.' : null),
    apply: (world, target) => carry(world, world.hero, [world.hero.cell, target], 'blink'),
  },
  hide: {
    apply(world, target, { power }): void {
      world.visit.hiddenFor = power;
      showImpact(world, blast(world.ground.cells, target));
    },
  },
  distract: {
    objection: (world, target, { power }) =>
      foesWithin(world, target, power).length > 0 ? null : NOBODY_NEAR,
    apply(world, target, { power }): void {
      showMissile(world, target, true);
      cue(world, { type: 'noise', cell: target, radius: power });
      for (const foe of foesWithin(world, target, power)) {
        foe.lure = target;
        sayOf(world, foe, 'will go to look');
      }
    },
  },
  shiftGround: {
    objection: (world, target, { power }) =>
      shiftOf(world, target, power) === 0 ? 'The ground there can go no further.' : null,
    apply(world, target, { power }): void {
      const shift = shiftOf(world, target, power);
      reshape(world, target, LAYERS.elevation, elevationAt(world.ground.cells, target) + shift);
      showImpact(world, [target]);
      for (const unit of unitsOn(world, [target])) fall(world, unit, -shift);
    },
  },
  burn: {
    apply(world, target, { power }): void {
      const cells = blast(world.ground.cells, target);
      showMissile(world, target, true);
      showImpact(world, cells);
      for (const unit of unitsOn(world, cells)) harm(world, unit, power, { means: 'item', phrase: 'burned' });
      makeNoise(world, target, Noise.loud);
    },
  },
  repel: {
    objection: (world, target, { range }) =>
      foesWithin(world, target, range).some((foe) => !isSteadfast(world, foe))
        ? null
        : 'No foe that can be moved is near enough.',
    apply(world, target, { range, power }): void {
      for (const foe of foesWithin(world, target, range)) {
        push(world, foe, { direction: directionToward(world.ground.cells, target, foe.cell), cells: power });
      }
    },
  },
  stun: {
    objection: (world, target, { range }) =>
      foesWithin(world, target, range).some((foe) => foe.sighted && !hasTrait(foe, 'guardian'))
        ? null
        : 'No foe that can be stunned is near enough.',
    apply(world, target, { range }): void {
      const dazzled = foesWithin(world, target, range).filter(({ sighted }) => sighted);
      showImpact(
        world,
        dazzled.map(({ cell }) => cell),
      );
      for (const foe of dazzled) stun(world, foe);
    },
  },
  swap: {
    objection: (world, target) => (monsterAt(world, target) ? null : 'There is no foe there.'),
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

export function objectionToItem(world: World, name: ItemName, target: number): string | null {
  const { hero, career, ground } = world;
  const item = ITEMS[name];
  if (!career.items.includes(name)) return `You have no ${item.title}.`;
  if (!item.aimed && target !== hero.cell) return `The ${item.title} is used where you stand.`;
  if (distance(ground.cells, hero.cell, target) > item.range) return 'That is out of range.';
  if (fogAt(ground.cells, target) !== Fog.inSight) return 'You cannot see that cell.';
  if (!isWalkable(ground.cells, target)) return 'It must be aimed at open ground.';
  return EFFECTS[item.effect].objection?.(world, target, item) ?? null;
}

export function useItem(world: World, name: ItemName, target: number): void {
  const { career } = world;
  const item = ITEMS[name];
  career.items = career.items.toSpliced(career.items.indexOf(name), 1);
  // A preview's heading has said as much.
  if (world.memory) say(world, `You use the ${item.title}.`);
  EFFECTS[item.effect].apply(world, target, item);
}

function foesWithin(world: World, centre: number, radius: number): Unit[] {
  return world.monsters
    .holding('solid')
    .filter(({ cell }) => distance(world.ground.cells, centre, cell) <= radius)
    .sort((first, second) => first.cell - second.cell);
}

/** As much of a change of level as the range of elevations allows. */
function shiftOf(world: World, cell: number, levels: number): number {
  const elevation = elevationAt(world.ground.cells, cell);
  return Math.min(Math.max(elevation + levels, 0), MAX_DIGIT) - elevation;
}
