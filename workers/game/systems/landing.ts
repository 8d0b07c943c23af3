import { elevationAt, LAYERS } from '../../../src/shared/cells';
import { ITEMS } from '../../../src/shared/content/items';
import type { AttackEffect } from '../../../src/shared/content/monsters/kind';
import { NO_CELL } from '../../../src/shared/grid';
import { directionToward, distance, neighbour, opposite } from '../../../src/shared/hex';
import { cue, nextBeat, say, sayOf, showImpact, witnesses } from '../cues';
import { heightAbove } from '../edges';
import { harm } from '../harm';
import { become } from '../mind';
import { carry, fall, isSteadfast, push } from '../push';
import { SHAPES } from '../shapes';
import { isHero, type Mark, styleOf, type Unit } from '../unit';
import { a } from '../wording';
import { heroSees, perk, reshape, unitsOn, type World } from '../world';
import { changePhase, settleWounds } from './wounds';

const REEL_CELLS = 2;

interface Landing {
  readonly maker: Unit;
  readonly mark: Mark;
  /** Furthest first, so that those who are pushed make room for each other. */
  readonly victims: readonly Unit[];
}

const EFFECTS: Readonly<Record<AttackEffect, (world: World, landing: Landing) => void>> = {
  shove,
  reel,
  drag,
  lower,
  snare,
  steal,
};

/** Lands the marks one by one, in id order. An earlier one can kill, stun or move the maker of a later one. */
export function landMarks(world: World): void {
  for (const maker of world.monsters.holding('mark')) {
    if (world.career.ending) return;
    if (maker.mark) land(world, maker, maker.mark);
  }
}

function land(world: World, maker: Unit, mark: Mark): void {
  const { attack } = styleOf(maker);
  const victims = unitsOn(world, mark.cells).reverse();
  become(world, maker, 'hunt');
  nextBeat(world);
  showAttack(world, maker, mark);

  const cause = { means: 'monster', phrase: `${attack.verb} by ${a(maker)}`, culprit: maker } as const;
  for (const victim of victims) harm(world, victim, damageTo(world, victim, maker), cause);
  if (attack.effect) EFFECTS[attack.effect](world, { maker, mark, victims });
  if (SHAPES[attack.shape].delivery === 'charge') {
    push(world, maker, { direction: mark.direction, cells: attack.range, culprit: maker, gait: 'charge' });
  }
  settleWounds(world);
  changePhase(world, maker);
}

/** What a monster's attack deals to a victim who stands on this cell. Every number shown for a mark comes from here. */
export function damageTo(world: World, victim: Unit, maker: Unit, cell = victim.cell): number {
  const { damage } = styleOf(maker).attack;
  if (!isHero(victim)) return damage + perk(world, 'friendlyFire');
  const isAbove = heightAbove(world.ground.cells, cell, maker.cell) > 0;
  return isAbove ? Math.max(0, damage - perk(world, 'highGuard')) : damage;
}

function showAttack(world: World, maker: Unit, mark: Mark): void {
  if (!world.isNarrated) return;
  const { delivery } = SHAPES[styleOf(maker).attack.shape];
  if (witnesses(world, maker)) {
    const toward = neighbour(world.ground.cells, maker.cell, mark.direction);
    const to = landingsOf(mark, delivery === 'lob').findLast((cell) => heroSees(world, cell)) ?? NO_CELL;
    if (delivery === 'melee' && toward !== NO_CELL) cue(world, { type: 'lunge', id: maker.id, toward });
    if ((delivery === 'shot' || delivery === 'lob') && to !== NO_CELL) {
      cue(world, { type: 'missile', from: maker.cell, to, lobbed: delivery === 'lob' });
      nextBeat(world);
    }
  }
  showImpact(world, mark.cells);
  if (delivery === 'charge') sayOf(world, maker, 'charges');
  // A preview has no room for what will not happen.
  else if (world.memory && unitsOn(world, mark.cells).length === 0) sayOf(world, maker, 'misses');
}

/** Where a missile might be shown to land, best last. */
function landingsOf({ cells, centre }: Mark, isLobbed: boolean): readonly number[] {
  return isLobbed && cells.includes(centre) ? [...cells, centre] : cells;
}

function shove(world: World, { maker, victims }: Landing): void {
  for (const victim of victims) {
    const direction = directionToward(world.ground.cells, maker.cell, victim.cell);
    push(world, victim, { direction, cells: 1, culprit: maker });
  }
}

function reel(world: World, { maker, mark, victims }: Landing): void {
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
function drag(world: World, { maker, victims }: Landing): void {
  const { cells } = world.ground;
  const below = maker.cell;
  const victim = victims.find(
    (unit) => unit.health > 0 && heightAbove(cells, unit.cell, below) > 0 && !isSteadfast(world, unit),
  );
  if (!victim) return;
  const perch = victim.cell;
  sayOf(world, maker, `drags ${isHero(victim) ? 'you' : 'its victim'} down`);
  carry(world, victim, [perch, below], 'pushed');
  carry(world, maker, [below, perch], 'climb');
  fall(world, victim, heightAbove(cells, perch, below), maker);
}

function lower(world: World, { mark }: Landing): void {
  for (const cell of mark.cells)
    reshape(world, cell, LAYERS.elevation, Math.max(0, elevationAt(world.ground.cells, cell) - 1));
}

function snare(world: World, { victims }: Landing): void {
  if (!victims.includes(world.hero) || isSteadfast(world, world.hero)) return;
  world.visit.snared = true;
  say(world, 'You are snared, and will have half your points next turn.', 'bad');
}

function steal(world: World, { maker, victims }: Landing): void {
  const { career } = world;
  const loot = career.items.at(-1);
  if (!loot || maker.loot || !victims.includes(world.hero)) return;
  career.items = career.items.slice(0, -1);
  maker.loot = loot;
  become(world, maker, 'flee');
  sayOf(world, maker, `steals your ${ITEMS[loot].title}, and runs`, 'bad');
}
