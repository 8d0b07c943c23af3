import { nextBeat, say } from './cues';
import { look } from './memory';
import { dismissThreats, observe } from './sightings';
import { landMarks } from './systems/landing';
import { moveAware, movePatrols } from './systems/movement';
import {
  followLures,
  keepTrack,
  loseTrack,
  markAttacks,
  overhear,
  raiseAlarm,
  shout,
  spot,
} from './systems/senses';
import { admitLatecomers, mend, tickTimers } from './systems/upkeep';
import { admitThoseNear } from './systems/waiting';
import { lookUnderfoot } from './treasure';
import { HERO_SPEED, isThreatened, type World } from './world';

/** The monsters' phase, in order: all move, those in range mark, and the rest take notice. */
const SYSTEMS: readonly ((world: World) => unknown)[] = [
  tickTimers,
  followLures,
  mend,
  moveAware,
  admitLatecomers,
  admitThoseNear,
  loseTrack,
  keepTrack,
  raiseAlarm,
  markAttacks,
  shout,
  raiseAlarm,
  // After the shouts, so that whoever becomes alert now stays so until the next phase is over.
  spot,
  overhear,
  // After they have looked and listened, so that the zones on show are just where the hero is noticed.
  movePatrols,
];

/** Lands the marks, which may leave the hero on another cell. A preview goes this far. */
export function finishHeroTurn(world: World): void {
  landMarks(world);
  if (!world.career.ending) lookUnderfoot(world);
}

/** All that happens between the hero's action and the hero's next command. */
export function endTurn(world: World): void {
  const { career, visit } = world;
  finishHeroTurn(world);
  visit.footprints = [];
  nextBeat(world);
  if (!career.ending) for (const system of SYSTEMS) system(world);
  // The sightings of this turn are brought up to date before they become last turn's.
  observe(world);
  career.turn++;
  visit.points = visit.snared ? HERO_SPEED / 2 : HERO_SPEED;
  visit.snared = false;
  visit.hiddenFor = Math.max(0, visit.hiddenFor - 1);
  look(world);
  observe(world);
  dismissThreats(world);
  if (
    visit.spearThrown &&
    !isThreatened(world) &&
    !world.monsters.all.some(({ sighted, menace }) => sighted && menace)
  ) {
    visit.spearThrown = false;
    say(world, 'You take up your spear again.');
  }
}
