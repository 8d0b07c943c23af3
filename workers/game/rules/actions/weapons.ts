import { WEAPON_DAMAGE } from '../../../../src/shared/content/damage';
import { heightAbove, reachBetween } from '../../../../src/shared/grid/edges';
import { directionToward } from '../../../../src/shared/grid/hex';
import { rouse } from '../../ai/mind';
import type { Events, Hit } from '../../state/hooks';
import { statusOf, type Unit } from '../../state/unit';
import { unitsOn, type World } from '../../state/world';
import { harm } from '../combat/damage';
import { frontOf } from '../combat/shapes';
import { addStatus } from '../combat/statuses';
import { react } from '../ground/terrain';
import { emit } from '../hook-dispatch';
import { cue } from '../narration/cues';
import { makeNoise, Noise } from '../perception/noise';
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
    hitFoes(world, 'strike', target, 'struck');
  },
};

export const throwSpear: Action = {
  aimsAt: 'foe',
  affects: 'onHit',
  unavailability: ({ hero }) =>
    statusOf(hero, 'spearThrown') ? 'You have thrown your spear. You get it back after this fight.' : null,
  objection(world, from, target): string | null {
    return objectionToLine(world, from, target, throwRange(world, from, target));
  },
  perform(world, target): void {
    addStatus(world, world.hero, { name: 'spearThrown' });
    showMissile(world, target);
    hitFoes(world, 'throw', target, 'speared');
  },
};

export function throwRange(world: World, from: number, target: number): number {
  return world.hero.behaviour.stats.throwRange + Math.max(0, heightAbove(world.ground.cells, from, target));
}

export function facesHero(world: World, foe: Unit): boolean {
  return frontOf(foe.facing).includes(directionToward(world.ground.cells, foe.cell, world.hero.cell));
}

function hitFoes(world: World, kind: Hit['kind'], target: number, verb: string): void {
  const targets: Events['modifyTargets'] = { kind, victims: unitsOn(world, [target]) };
  emit(world, 'modifyTargets', targets);
  for (const foe of targets.victims) {
    const height = heightAbove(world.ground.cells, world.hero.cell, foe.cell);
    const phrase = height > 0 ? `${verb} from above` : verb;
    const amount = harm(world, foe, { kind, attacker: world.hero, amount: WEAPON_DAMAGE, phrase });
    rouse(world, foe);
    emit(world, 'onWeaponHit', { kind, victim: foe, height, amount }, foe);
  }
  react(world, target, 'onHit');
  makeNoise(world, target, Noise.fight);
}
