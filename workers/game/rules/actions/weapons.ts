import { AMBUSH_DAMAGE, HEIGHT_DAMAGE, WEAPON_DAMAGE } from '../../../../src/shared/content/damage';
import { heightAbove, reachBetween } from '../../../../src/shared/grid/edges';
import { directionToward } from '../../../../src/shared/grid/hex';
import { rouse } from '../../ai/mind';
import type { Blow, Events, Hit } from '../../state/hooks';
import { statusOf, type Unit } from '../../state/unit';
import { unitsOn, type World } from '../../state/world';
import { harm } from '../damage';
import { emit } from '../hook-dispatch';
import { cue } from '../narration';
import { makeHeroNoise, Noise } from '../noise';
import { frontOf } from '../shapes';
import { addStatus } from '../statuses';
import { react } from '../terrain';
import { type Action, OUT_OF_REACH, objectionToLine, showMissile } from './action';

export const strike: Action = {
  aimsAt: 'foe',
  affects: 'onHit',
  objection(world, from, target): string | null {
    const edge = reachBetween(world.ground.cells, from, target);
    return edge === 'level' || (edge === 'drop' && world.hero.behaviour.stats.strikesDownCliffs)
      ? null
      : OUT_OF_REACH;
  },
  perform(world, target): void {
    cue(world, { type: 'lunge', id: world.hero.id, toward: target });
    hitFoes(world, 'strike', target, (foe) => {
      const isAbove = heightAbove(world.ground.cells, world.hero.cell, foe.cell) > 0;
      return {
        amount: WEAPON_DAMAGE + (isAbove ? HEIGHT_DAMAGE : 0) + (foe.unaware ? AMBUSH_DAMAGE : 0),
        phrase: `struck${foe.unaware ? ' unawares' : ''}${isAbove ? ' from above' : ''}`,
      };
    });
  },
};

export const throwSpear: Action = {
  aimsAt: 'foe',
  affects: 'onHit',
  unavailability: ({ hero }) =>
    statusOf(hero, 'spearThrown') ? 'Your spear comes back once no monster is after you.' : null,
  objection(world, from, target): string | null {
    return objectionToLine(world, from, target, throwRange(world, from, target));
  },
  perform(world, target): void {
    addStatus(world, world.hero, { name: 'spearThrown' });
    showMissile(world, target);
    hitFoes(world, 'throw', target, () => ({ amount: WEAPON_DAMAGE, phrase: 'speared' }));
  },
};

export function throwRange(world: World, from: number, target: number): number {
  return world.hero.behaviour.stats.throwRange + Math.max(0, heightAbove(world.ground.cells, from, target));
}

export function facesHero(world: World, foe: Unit): boolean {
  return frontOf(foe.facing).includes(directionToward(world.ground.cells, foe.cell, world.hero.cell));
}

function hitFoes(
  world: World,
  kind: Hit['kind'],
  target: number,
  blowAt: (foe: Unit) => Pick<Blow, 'amount' | 'phrase'>,
): void {
  const targets: Events['modifyTargets'] = { kind, victims: unitsOn(world, [target]) };
  emit(world, 'modifyTargets', targets);
  for (const foe of targets.victims) {
    const hit = harm(world, foe, { kind, source: 'weapon', ...blowAt(foe) });
    rouse(world, foe);
    emit(world, 'onWeaponHit', hit, foe);
  }
  react(world, target, 'onHit');
  makeHeroNoise(world, target, Noise.fight);
}
