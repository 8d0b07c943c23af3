import { ITEMS } from '../../../src/shared/content/items';
import { isMonsterName, type MonsterName } from '../../../src/shared/content/monsters';
import { LAST_DEPTH } from '../../../src/shared/content/regions';
import { cellsWithin } from '../../../src/shared/hex';
import { cue, nextBeat, say, sayOf, showImpact, witnesses } from '../cues';
import { harm, heal } from '../harm';
import { admit, become, createMonster, enterPhase, rouse, stun } from '../mind';
import { ring } from '../shapes';
import { meetStrangers } from '../sightings';
import { hasTrait, type Means, maxHealth, PHASE_NAMES, spendTrait, type Unit } from '../unit';
import { a, the } from '../wording';
import { perk, unitsOn, type World } from '../world';

const BURST_DAMAGE = 2;

type WoundSystem = (world: World, monster: Unit, means: Means) => void;

/** In order. Those for the dead run only if the monster has no health left after those before them. */
const WOUND_SYSTEMS: readonly WoundSystem[] = [rise, survive, split, changePhase];
const DEATH_SYSTEMS: readonly WoundSystem[] = [die, burst, dropLoot, rewardHero, unsealStairs];

/** Deals with every wound, and with those that this causes in turn. */
export function settleWounds(world: World): void {
  for (
    let wounded = world.monsters.holding('wound');
    wounded.length > 0;
    wounded = world.monsters.holding('wound')
  ) {
    for (const monster of wounded) {
      const means = monster.wound;
      (monster as Unit).wound = undefined;
      for (const system of WOUND_SYSTEMS) system(world, monster, means);
      if (monster.health === 0) for (const system of DEATH_SYSTEMS) system(world, monster, means);
    }
  }
}

function rise(world: World, monster: Unit, means: Means): void {
  if (monster.health > 0 || means !== 'weapon' || !hasTrait(monster, 'rises')) return;
  spendTrait(monster, 'rises');
  sayOf(world, monster, 'collapses, and will rise once more', 'warning');
  heal(world, monster, maxHealth(monster));
  stun(world, monster);
}

function survive(world: World, monster: Unit): void {
  if (monster.health > 0) rouse(world, monster);
}

function split(world: World, monster: Unit, means: Means): void {
  if (monster.health === 0 || means !== 'weapon' || !hasTrait(monster, 'splits')) return;
  const half = summonBeside(world, monster, monster.kind as MonsterName);
  if (!half) return;
  half.health = monster.health;
  sayOf(world, monster, 'splits in two', 'warning');
  meetStrangers(world);
}

/** A mark that is already made keeps the shape and damage that were shown, so the change waits for it. */
export function changePhase(world: World, monster: Unit): void {
  while (monster.nextPhase && monster.phase && !monster.mark && monster.health > 0) {
    const { atHealth, cry, summons } = monster.nextPhase;
    if (monster.health > atHealth) return;
    enterPhase(world, monster, PHASE_NAMES[PHASE_NAMES.indexOf(monster.phase.state) + 1]);
    sayOf(world, monster, cry, 'warning');
    for (const kind of summons.filter(isMonsterName)) summonBeside(world, monster, kind);
    meetStrangers(world);
  }
}

function summonBeside(world: World, summoner: Unit, kind: MonsterName): Unit | undefined {
  const cell = ring(world.ground.cells, summoner.cell).find((near) => !world.occupants.has(near));
  return cell === undefined ? undefined : admit(world, createMonster(kind, cell, summoner.facing), 'hunt');
}

/** A death out of sight is heard. */
function die(world: World, monster: Unit, means: Means): void {
  const { career } = world;
  become(world, monster, 'dying');
  monster.lastSeen = undefined;
  career.kills = { ...career.kills, [means]: career.kills[means] + 1 };
  if (witnesses(world, monster)) {
    cue(world, { type: 'die', id: monster.id, cell: monster.cell });
    sayOf(world, monster, 'dies', 'good');
  } else {
    say(world, `You hear ${monster.id > 0 || monster.keeper ? the(monster) : 'a monster'} die.`, 'good');
  }
}

function burst(world: World, monster: Unit, means: Means): void {
  if (means === 'pit' || !hasTrait(monster, 'bursts')) return;
  const cells = cellsWithin(world.ground.cells, monster.cell, 1);
  const phrase = monster.id > 0 ? `caught in the burst of ${a(monster)}` : 'caught in a burst';
  nextBeat(world);
  showImpact(world, cells);
  for (const victim of unitsOn(world, cells))
    harm(world, victim, BURST_DAMAGE, { means: 'monster', phrase, culprit: monster });
}

function dropLoot(world: World, monster: Unit): void {
  if (!monster.loot) return;
  world.career.items = [...world.career.items, monster.loot];
  say(world, `You get your ${ITEMS[monster.loot].title} back.`, 'good');
}

function rewardHero(world: World, monster: Unit, means: Means): void {
  if (perk(world, 'returningSpear')) world.visit.spearThrown = false;
  if (means === 'pit' && !monster.latecomer) heal(world, world.hero, perk(world, 'pitHealing'));
}

function unsealStairs(world: World, monster: Unit): void {
  if (!monster.keeper) return;
  const { career, visit } = world;
  visit.stairsOpen = true;
  if (career.depth < LAST_DEPTH) say(world, 'The keeper is dead, and the stairs down grind open.', 'good');
  else career.ending ??= { result: 'won', cause: `defeated ${the(monster)}`, killer: null };
}
