import { ITEMS } from '../../../../src/shared/content/items';
import { isMonsterName } from '../../../../src/shared/content/monsters';
import { withKill } from '../../../../src/shared/score';
import { become, rouse } from '../../ai/mind';
import { PHASE_NAMES } from '../../state/components';
import { nextPhaseOf, phaseNumber, type Unit } from '../../state/unit';
import type { World } from '../../state/world';
import { emit } from '../hook-dispatch';
import { cue, say, sayOf } from '../narration/cues';
import { a, capitalised } from '../narration/wording';
import { judgeKill } from '../turn/victory';
import { spawnNear } from './spawns';
import { setStatuses } from './statuses';

/** Deals with every wound, and with those that this causes in turn. */
export function settleWounds(world: World): void {
  const wounded = (): Unit | undefined => world.monsters.all.find(({ wounds }) => wounds);
  for (let monster = wounded(); monster; monster = wounded()) settle(world, monster);
}

/** A marked attack must land with the shape and damage that were shown, so the phase changes only after it. */
export function changePhase(world: World, monster: Unit): void {
  const phase = nextPhaseOf(monster);
  if (!phase || monster.mark || monster.health === 0 || monster.health > phase.atHealth) return;
  monster.phase = PHASE_NAMES[phaseNumber(monster) + 1];
  sayOf(world, monster, phase.cry, 'warning');
  for (const kind of phase.summons.filter(isMonsterName)) {
    const summoned = spawnNear(world, { kind, cell: monster.cell, facing: monster.facing, state: 'hunt' });
    if (!summoned) break;
    summoned.summoner = monster.id;
    say(world, `${capitalised(a(summoned))} joins the fight.`, 'warning', summoned);
  }
  changePhase(world, monster);
}

function settle(world: World, unit: Unit): void {
  const { run } = world;
  const { wounds = [] } = unit;
  unit.wounds = undefined;
  for (const [index, source] of wounds.entries())
    emit(world, 'onWound', { unit, source, isFatal: unit.health === 0 && index === wounds.length - 1 }, unit);
  if (unit.health > 0) {
    rouse(world, unit);
    changePhase(world, unit);
    return;
  }
  const source = wounds[wounds.length - 1];
  die(world, unit, 'dies');
  run.kills = { ...run.kills, [source]: run.kills[source] + 1 };
  run.merits = withKill(run.merits, run.turn);
  emit(world, 'onKill', { unit, source }, unit);
  for (const summoned of world.monsters.holding('solid'))
    if (summoned.summoner === unit.id && summoned.health > 0) die(world, summoned, 'dies with its master');
  judgeKill(world);
}

function die(world: World, monster: Unit, predicate: string): void {
  const { loot } = monster;
  monster.health = 0;
  monster.wounds = undefined;
  become(world, monster, 'dying');
  if (monster.statuses.length > 0) setStatuses(world, monster, []);
  cue(world, { type: 'die', id: monster.id, cell: monster.cell });
  sayOf(world, monster, predicate, 'good');
  if (!loot) return;
  world.run.items = [...world.run.items, loot];
  say(world, `You get your ${ITEMS[loot].title} back.`, 'good');
}
