import type { Actor } from '../../animation/actor';
import type { StateName } from '../../shared/protocol/view';
import type { Figure } from '../board';
import type { Camera } from '../camera';
import { packColour } from '../colour';
import { Placing, type Quads } from '../overlay/quads';
import { SPRITES } from '../overlay/sprites';

export const ROLE_COLOURS: Readonly<Record<Figure['role'], string>> = {
  hero: '#8fdcff',
  foe: '#ff9580',
  keeper: '#ff9580',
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
const TAG_COLOUR = '#ffffff';
const LOST_HEALTH = '#2a2730';

const PIP_SIZE = 3.1;
/** Pips share their dark edges, and grow narrower when there are many. */
const PIP_SPACING = 0.82;
const MOST_SQUARE_PIPS = 7;
const HEADROOM = 3.5;
/** Below this many pixels to a world unit, as on a phone, badges are enlarged. */
const LIFE_SIZE_SCALE = 3.2;
const MOST_ENLARGEMENT = 1.4;
const ICON_SIZE = 6.4;
const TAG_SIZE = 6.4;
const BASE_SIZE = 14;
const POINTER_SIZE = 4.8;

/** A soft shadow. The hero alone stands in a ring. */
export function addBase(
  quads: Quads,
  { pose: { x, z, size }, figure: { role } }: Actor,
  groundY: number,
): void {
  quads.at(x, groundY, z).inked(packColour('#05060c', 0.55), Placing.onGround);
  quads.sprite(SPRITES.blob, 0, 0, BASE_SIZE * size, BASE_SIZE * size);
  if (role !== 'hero') return;
  quads.inked(packColour(ROLE_COLOURS.hero), Placing.onGround);
  quads.sprite(SPRITES.ring, 0, 0, BASE_SIZE * size, BASE_SIZE * size);
}

/** Shows which way the figure faces. */
export function addPointer(
  quads: Quads,
  { pose: { x, z, yaw, size }, figure: { role } }: Actor,
  groundY: number,
): void {
  const reach = (BASE_SIZE / 2) * size;
  quads.at(x, groundY, z).inked(packColour(ROLE_COLOURS[role]), Placing.onGround);
  quads.sprite(
    SPRITES.pointer,
    Math.sin(yaw) * reach,
    -Math.cos(yaw) * reach,
    POINTER_SIZE * size,
    POINTER_SIZE * size,
    yaw,
  );
}

/** Health as pips over the figure's head, and above them its state and, on a keeper, the key. Its tag goes on top. */
export function addBadges(quads: Quads, actor: Actor, now: number, camera: Camera): void {
  const { pose, figure, state } = actor;
  const enlargement = Math.min(Math.max(LIFE_SIZE_SCALE / camera.scale, 1), MOST_ENLARGEMENT);
  const iconSize = ICON_SIZE * enlargement;
  // Seen from straight above, a badge at head height would cover the figure.
  let down = -HEADROOM * (1 + Math.sin(camera.pitch) ** 8);
  quads.at(pose.x, pose.y + actor.height * pose.size, pose.z);
  // The hero's health is on the HUD, and ten pips here would hide the foes behind.
  if (figure.health && figure.role !== 'hero') {
    addPips(quads, actor.healthAt(now), figure.health.full, down, PIP_SIZE * enlargement);
    down -= (PIP_SIZE * enlargement) / 2;
  }
  down -= iconSize / 2;
  const apart = state && figure.role === 'keeper' ? iconSize / 2 : 0;
  if (state) {
    quads.inked(packColour(STATE_COLOURS[state]), Placing.facesCamera);
    quads.sprite(SPRITES[state], apart, down, iconSize, iconSize);
  }
  if (figure.role === 'keeper') {
    quads.inked(packColour(KEEPER_COLOUR), Placing.facesCamera);
    quads.sprite(SPRITES.keeper, -apart, down, iconSize, iconSize);
  }
  if (figure.tag) {
    quads.inked(packColour(TAG_COLOUR), Placing.facesCamera);
    quads.text(figure.tag, TAG_SIZE * enlargement, down - iconSize * 0.85);
  }
}

function addPips(quads: Quads, left: number, full: number, down: number, height: number): void {
  const width = height * Math.min(1, MOST_SQUARE_PIPS / full);
  for (let pip = 0; pip < full; pip++) {
    quads.inked(packColour(pip < left ? ROLE_COLOURS.foe : LOST_HEALTH), Placing.facesCamera);
    quads.sprite(SPRITES.pip, (pip - (full - 1) / 2) * width * PIP_SPACING, down, width, height);
  }
}
