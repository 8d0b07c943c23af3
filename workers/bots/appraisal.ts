import { MONSTERS, type MonsterName } from '../../src/shared/content/monsters';
import { STATUSES } from '../../src/shared/content/statuses';
import { type Cells, elevationAt } from '../../src/shared/grid/cells';
import { edgeAt } from '../../src/shared/grid/edges';
import { DIRECTIONS, neighbour } from '../../src/shared/grid/hex';
import type { MonsterView } from '../../src/shared/protocol/view';
import type { Trial } from '../game/queries/preview';
import type { ViewParts } from '../game/queries/view';

// What things are worth to a careful player. One point is one damage dealt.

const KILL = 1.5;
const STUN = 1;
/** Enough that a kill by a fall next turn beats a kill by the weapon now. */
const SHARD = 1.2;
/** Chipping at something that splits leaves two of it. */
const CHIP = 0.2;
/** A point of the hero's health is worth this while there is plenty, twice this with `scarce` left, and more below that. */
const HEALTH = { worth: 3, scarce: 9 };
const DEATH = 300;
/** The turns of a stand-off after which it starts to pay with health to end it, and how soon that price halves. */
const PATIENCE = { turns: 6, halving: 3 };
const GROUND = { level: 0.05, exit: 0.03, slopeBelow: 0.03, brink: 0.15 };

/** A bot's present priorities. */
export interface Mood {
  wants(foe: MonsterView): boolean;
  /** Turns since it last got anywhere. */
  readonly impatience: number;
}

export function carriesShards({ conditions = [] }: MonsterView): boolean {
  return conditions.some((condition) => condition.startsWith('Carries'));
}

export function isBroken({ conditions = [] }: MonsterView): boolean {
  return conditions.some((condition) => condition.startsWith(`${STATUSES.broken.title}`));
}

export function worthOf(
  { effects, pay }: Pick<Trial, 'effects' | 'pay'>,
  view: ViewParts,
  mood: Mood,
): number {
  let worth = SHARD * pay;
  for (const { id, damage, killed, stunned } of effects) {
    if (id === view.hero.id) worth -= pain(killed ? view.hero.health : damage, view, mood);
    const foe = view.monsters.find((monster) => monster.id === id);
    if (!foe || !mood.wants(foe)) continue;
    const { danger, traits } = MONSTERS[foe.kind as MonsterName];
    const isChip = traits?.includes('splits') && !killed && damage === 1;
    const urgency = carriesShards(foe) ? 1 + SHARD : 1;
    worth +=
      (isChip ? CHIP : urgency * Math.max(0, damage)) + (killed ? KILL + danger : 0) + (stunned ? STUN : 0);
  }
  return worth;
}

/** Negative for healing. */
export function pain(damage: number, { hero }: ViewParts, { impatience }: Mood): number {
  const scarcity = 1 + HEALTH.scarce / Math.max(1, hero.health - damage / 2);
  const full = damage >= hero.health ? DEATH : damage * HEALTH.worth * scarcity;
  return full / (1 + Math.max(0, impatience - PATIENCE.turns) / PATIENCE.halving);
}

export function damageMarkedOn(cell: number, { marks }: ViewParts): number {
  let total = 0;
  for (const { cells, damage } of marks) if (cells.includes(cell)) total += damage;
  return total;
}

/** Ground is good for being high, open, and near a brink that a foe could be sent over. */
export function meritOfGround(cells: Cells, cell: number): number {
  let merit = GROUND.level * elevationAt(cells, cell);
  let hasBrink = false;
  for (const direction of DIRECTIONS) {
    if (edgeAt(cells, cell, direction) !== 'level') continue;
    const side = neighbour(cells, cell, direction);
    const beyond = edgeAt(cells, side, direction);
    hasBrink ||= beyond === 'pit' || beyond === 'drop';
    merit += GROUND.exit + (elevationAt(cells, side) < elevationAt(cells, cell) ? GROUND.slopeBelow : 0);
  }
  return merit + (hasBrink ? GROUND.brink : 0);
}
