import { ITEMS } from '../../../src/shared/content/items';
import { isMonsterName, type MonsterName } from '../../../src/shared/content/monsters';
import { admit, become, createMonster, rouse } from '../ai/mind';
import { type DamageSource, PHASE_NAMES } from '../state/components';
import { nextPhaseOf, phaseNumber, type Unit } from '../state/unit';
import type { World } from '../state/world';
import { emit } from './hook-dispatch';
import { cue, say, sayOf, witnesses } from './narration';
import { freeBeside } from './shapes';
import { meetStrangers } from './sightings';
import { setStatuses } from './statuses';
import { checkVictory } from './victory';
import { the } from './wording';

/** Deals with every wound, and with those that this causes in turn. */
export function settleWounds(world: World): void {
  for (
    let wounded = world.monsters.holding('wound');
    wounded.length > 0;
    wounded = world.monsters.holding('wound')
  ) {
    for (const monster of wounded) settleWound(world, monster, monster.wound);
  }
}

/** A mark that is already made keeps the shape and damage that were shown, so the change waits for it. */
export function changePhase(world: World, monster: Unit): void {
  const phase = nextPhaseOf(monster);
  if (!phase || monster.mark || monster.health === 0 || monster.health > phase.atHealth) return;
  monster.phase = PHASE_NAMES[phaseNumber(monster) + 1];
  sayOf(world, monster, phase.cry, 'warning');
  for (const kind of phase.summons.filter(isMonsterName)) summonBeside(world, monster, kind);
  meetStrangers(world);
  changePhase(world, monster);
}

/** What a loyal monster summons is loyal too. */
export function summonBeside(world: World, summoner: Unit, kind: MonsterName): Unit | undefined {
  const cell = freeBeside(world, summoner.cell).at(0);
  if (cell === undefined) return undefined;
  const monster = createMonster(kind, cell, summoner.facing);
  const traits = [...monster.traits, ...summoner.traits.filter((trait) => trait === 'loyal')];
  return admit(world, { ...monster, traits, summoned: true }, 'hunt');
}

function settleWound(world: World, unit: Unit, source: DamageSource): void {
  unit.wound = undefined;
  emit(world, 'onWound', { unit, source }, unit);
  if (unit.health > 0) {
    rouse(world, unit);
    changePhase(world, unit);
    return;
  }
  die(world, unit, source);
  dropLoot(world, unit);
  emit(world, 'onKill', { unit, source }, unit);
  if (!unit.keeper) return;
  world.floor.stairsOpen = true;
  if (!checkVictory(world)) say(world, 'The keeper is dead, and the stairs down grind open.', 'good');
}

/** A death out of sight is heard. */
function die(world: World, monster: Unit, source: DamageSource): void {
  const { run } = world;
  become(world, monster, 'dying');
  if (monster.statuses.length > 0) setStatuses(world, monster, []);
  monster.lastSeen = undefined;
  run.kills = { ...run.kills, [source]: run.kills[source] + 1 };
  if (witnesses(world, monster)) {
    cue(world, { type: 'die', id: monster.id, cell: monster.cell });
    sayOf(world, monster, 'dies', 'good');
  } else {
    say(world, `You hear ${monster.id > 0 || monster.keeper ? the(monster) : 'a monster'} die.`, 'good');
  }
}

function dropLoot(world: World, { loot }: Unit): void {
  if (!loot) return;
  world.run.items = [...world.run.items, loot];
  say(world, `You get your ${ITEMS[loot].title} back.`, 'good');
}
