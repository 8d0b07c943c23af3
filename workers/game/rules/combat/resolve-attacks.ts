import { NO_CELL } from '../../../../src/shared/grid/grid';
import { neighbour } from '../../../../src/shared/grid/hex';
import { become } from '../../ai/mind';
import type { Mark } from '../../state/components';
import type { Blow } from '../../state/hooks';
import { styleOf, type Unit } from '../../state/unit';
import { unitsOn, type World } from '../../state/world';
import { hazardsOf } from '../ground/hazards';
import { isDue, react } from '../ground/terrain';
import { emit } from '../hook-dispatch';
import { push } from '../movement/push';
import { cue, nextBeat, sayOf, showImpact } from '../narration/cues';
import { a } from '../narration/wording';
import { damageOf, harm } from './damage';
import { SHAPES } from './shapes';
import { changePhase, settleWounds } from './wounds';

/** Lands the marks one by one, in id order. An earlier one can kill, stun or move the maker of a later one. */
export function landMarks(world: World): void {
  for (const maker of world.monsters.holding('mark')) {
    if (world.run.ending) return;
    if (maker.mark) land(world, maker, maker.mark);
  }
}

/** What a monster's attack would deal to a victim who stood on this cell. */
export function attackDamage(world: World, victim: Unit, maker: Unit, cell = victim.cell): number {
  return damageOf(world, victim, blowOf(maker, maker.mark, victim), cell);
}

function blowOf(maker: Unit, mark: Mark | undefined, victim: Unit): Blow {
  const { damage, verb } = styleOf(maker).attack;
  return {
    kind: 'attack',
    attacker: maker,
    cells: mark?.cells,
    amount: damage,
    phrase: `${verb} by ${victim === maker ? 'itself' : a(maker)}`,
  };
}

function land(world: World, maker: Unit, mark: Mark): void {
  const { attack } = styleOf(maker);
  const victims = unitsOn(world, mark.cells).reverse();
  become(world, maker, 'hunt');
  nextBeat(world);
  // After a line about the hero's blow, "It misses" would read as if that blow had.
  world.context.subject = undefined;
  if (world.context.isNarrated) showAttack(world, maker, mark);

  for (const victim of victims) harm(world, victim, blowOf(maker, mark, victim));
  for (const cell of mark.cells) react(world, cell, 'onHit');
  if (attack.effect) world.content.attacks[attack.effect](world, { maker, mark, victims });
  if (SHAPES[attack.shape].delivery === 'charge') {
    push(world, maker, { direction: mark.direction, cells: attack.range, culprit: maker, gait: 'charge' });
  }
  settleWounds(world);
  if (maker.health > 0) emit(world, 'onAttack', { unit: maker, hasHit: victims.length > 0 }, maker);
  changePhase(world, maker);
}

function showAttack(world: World, maker: Unit, mark: Mark): void {
  const { delivery } = SHAPES[styleOf(maker).attack.shape];
  const toward = neighbour(world.ground.cells, maker.cell, mark.direction);
  const to = missileTargets(mark, delivery === 'lob').at(-1) ?? NO_CELL;
  if (delivery === 'melee' && toward !== NO_CELL) cue(world, { type: 'lunge', id: maker.id, toward });
  if ((delivery === 'shot' || delivery === 'lob') && to !== NO_CELL) {
    cue(world, { type: 'missile', from: maker.cell, to, lobbed: delivery === 'lob' });
    nextBeat(world);
  }
  showImpact(world, mark.cells);
  if (delivery === 'charge') sayOf(world, maker, 'charges');
  // Previews leave out misses.
  else if (!world.context.isSimulated && unitsOn(world, mark.cells).length === 0)
    sayOf(world, maker, 'misses');
}

/** Where a missile might be shown to land, best last. */
function missileTargets({ cells, centre }: Mark, isLobbed: boolean): readonly number[] {
  return isLobbed && cells.includes(centre) ? [...cells, centre] : cells;
}

/** A hazard that another one starts waits for the next turn, so a chain reaction cannot go on for ever. */
export function landHazards(world: World): void {
  const hazards = hazardsOf(world);
  if (hazards.length === 0) return;
  for (const terrain of new Set(hazards.map((hazard) => hazard.terrain))) {
    const due = hazards
      .filter((hazard) => hazard.terrain === terrain && isDue(world, hazard.cell, terrain))
      .map(({ cell }) => cell);
    if (world.run.ending || due.length === 0) continue;
    nextBeat(world);
    world.content.terrain[terrain].onDue?.(world, due);
    settleWounds(world);
  }
}
