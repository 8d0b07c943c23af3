import { nextBeat, say } from './cues';
import { look, observe } from './knowledge';
import { landMarks } from './systems/landing';
import { moveMonsters } from './systems/movement';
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
import { HERO_SPEED, isThreatened, type World } from './world';

/** The monsters' phase, in order: all move, those in range mark, and the rest take notice. */
const SYSTEMS: readonly ((world: World) => unknown)[] = [
  tickTimers,
  followLures,
  mend,
  moveMonsters,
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
];

/** All that happens between the hero's action and the hero's next command. */
export function endTurn(world: World): void {
  const { career, visit } = world;
  landMarks(world);
  visit.footprints = [];
  nextBeat(world);
  if (!career.ending) for (const system of SYSTEMS) system(world);
  career.turn++;
  visit.points = visit.snared ? HERO_SPEED / 2 : HERO_SPEED;
  visit.snared = false;
  visit.hiddenFor = Math.max(0, visit.hiddenFor - 1);
  look(world);
  observe(world);
  if (visit.spearThrown && !isThreatened(world)) {
    visit.spearThrown = false;
    say(world, 'You take up your spear again.');
  }
}
