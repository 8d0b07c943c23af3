import type { Actor } from '../../animation/actor';
import type { StateName } from '../../shared/view';
import type { Figure } from '../board';
import { packColour } from '../colour';
import { Placing, type Quads } from '../overlay/quads';
import { SPRITES } from '../overlay/sprites';

export const ROLE_COLOURS: Readonly<Record<Figure['role'], string>> = {
  hero: '#8fdcff',
  foe: '#ff6b57',
  keeper: '#ff6b57',
  plain: '#dfe8ff',
};

const STATE_COLOURS: Readonly<Record<StateName, string>> = {
  asleep: '#a9c4ff',
  patrol: '#f2f4fa',
  alert: '#ffd83d',
  hunt: '#ffa23d',
  windUp: '#ff5040',
  stunned: '#fff3a0',
  search: '#ffd83d',
  flee: '#ffffff',
  dying: '#c8c8d0',
};
const KEEPER_COLOUR = '#ffd24f';
const LOST_HEALTH = '#3a3642';

const PIP_SIZE = 3.1;
const WIDEST_BAR = 17;
const ICON_SIZE = 6.4;
const POINTER_DISTANCE = 7;

/** A soft shadow, and a pointer that shows which way the figure faces. The hero alone stands in a ring. */
export function addBase(quads: Quads, { pose, figure }: Actor, groundY: number): void {
  const { x, z, yaw, size } = pose;
  quads.at(x, groundY, z).inked(packColour('#05060c', 0.55), Placing.onGround);
  quads.sprite(SPRITES.blob, 0, 0, 15 * size, 15 * size);
  quads.inked(packColour(ROLE_COLOURS[figure.role]), Placing.onGround);
  if (figure.role === 'hero') quads.sprite(SPRITES.ring, 0, 0, 14 * size, 14 * size);
  const reach = POINTER_DISTANCE * size;
  quads.sprite(SPRITES.pointer, Math.sin(yaw) * reach, -Math.cos(yaw) * reach, 5 * size, 4.4 * size, yaw);
}

/** Health as pips over the figure's head, and above them its state and, on a keeper, the key. */
export function addBadges(quads: Quads, actor: Actor, now: number, clearance: number): void {
  const { pose, figure, state } = actor;
  const placing = Placing.facesCamera;
  let down = -clearance;
  quads.at(pose.x, pose.y + actor.height * pose.size, pose.z);
  // The hero's health is on the HUD, and ten pips here would hide the foes behind.
  if (figure.health && figure.role !== 'hero') {
    const { full } = figure.health;
    const left = actor.healthAt(now);
    const pitch = Math.min(PIP_SIZE * 0.82, WIDEST_BAR / full);
    for (let pip = 0; pip < full; pip++) {
      quads.inked(packColour(pip < left ? ROLE_COLOURS[figure.role] : LOST_HEALTH), placing);
      quads.sprite(SPRITES.pip, (pip - (full - 1) / 2) * pitch, down, pitch / 0.82, PIP_SIZE);
    }
    down -= PIP_SIZE / 2;
  }
  down -= ICON_SIZE / 2;
  const apart = state && figure.role === 'keeper' ? ICON_SIZE / 2 : 0;
  if (state) {
    quads.inked(packColour(STATE_COLOURS[state]), placing);
    quads.sprite(SPRITES[state], apart, down, ICON_SIZE, ICON_SIZE);
  }
  if (figure.role === 'keeper') {
    quads
      .inked(packColour(KEEPER_COLOUR), placing)
      .sprite(SPRITES.keeper, -apart, down, ICON_SIZE, ICON_SIZE);
  }
}
