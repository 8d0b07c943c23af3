import type { LooseName } from '../shared/content/terrain';
import { COLUMN_SPACING } from '../shared/grid/position';
import { arch, beside, between, mix, type Position } from './pose';
import { scatter } from './scatter';

// What flies about for a moment: sparks, shards, missiles and numbers. Times are at the calm pace.

/** What effects are drawn with. Colours are `#rrggbb`. */
export interface EffectCanvas {
  shard(at: Position, size: number, spin: number, colour: string, glows: boolean): void;
  caption(at: Position, text: string, size: number, colour: string, opacity: number): void;
  ripple(at: Position, radius: number, colour: string, opacity: number): void;
  /** Shifts the picture by this many world units. */
  nudge(reach: number): void;
}

export interface VisualEffect {
  readonly seconds: number;
  /** It is cut short by a later one of the same name. */
  readonly name?: string;
  draw(canvas: EffectCanvas, progress: number): void;
}

const CHEST_HEIGHT = 9;
export const SPARK = '#ffd98a';
const STONE = '#b0aca6';
const WOUND = '#fff0d8';
const HEALING = '#8dffa8';

interface Burst {
  readonly count: number;
  readonly size: number;
  readonly spread: number;
  /** How high they fly, as a multiple of the usual. */
  readonly lift?: number;
  readonly colours: readonly string[];
  readonly glows?: boolean;
  readonly seconds: number;
}

/** Cubes that are thrown up, bounce once and shrink away. */
export function burst(
  at: Position,
  { count, size, spread, lift = 1, colours, glows = false, seconds }: Burst,
): VisualEffect {
  const seed = Math.round(at.x + at.z * 31);
  return {
    seconds,
    draw(canvas, progress): void {
      const outward = 1 - (1 - progress) ** 2;
      const bounce = progress < 0.6 ? arch(progress / 0.6) : 0.25 * arch((progress - 0.6) / 0.4);
      for (let index = 0; index < count; index++) {
        const angle = (2 * Math.PI * (index + scatter(seed, index))) / count;
        const vigour = scatter(index, seed);
        const reach = 1.5 + spread * outward * (1.2 - vigour * 0.8);
        const edge = size * (0.6 + 0.6 * scatter(index)) * Math.min(1, 3 * (1 - progress));
        const dropping = CHEST_HEIGHT * vigour * Math.max(0, 1 - progress / 0.6);
        const place = beside(at, angle, reach, edge / 2 + lift * (dropping + (3 + 7 * vigour) * bounce));
        canvas.shard(place, edge, index + outward * 5, colours[index % colours.length], glows);
      }
    },
  };
}

export function sparks(at: Position): VisualEffect {
  return burst(at, { count: 9, size: 1, spread: 9, colours: [SPARK], glows: true, seconds: 1.2 });
}

export function glitter(at: Position): VisualEffect {
  return burst(at, { count: 14, size: 1.1, spread: 7, colours: [SPARK, HEALING], glows: true, seconds: 2 });
}

export function dust(at: Position): VisualEffect {
  return burst(at, { count: 7, size: 1.5, spread: 6, lift: 0.4, colours: [STONE], seconds: 1.4 });
}

/** Smoke or embers that curl upward. */
export function rising(at: Position, colour: string, size: number, glows: boolean): VisualEffect {
  const count = 12;
  return {
    seconds: 3,
    draw(canvas, progress): void {
      for (let index = 0; index < count; index++) {
        const age = (progress - (0.4 * index) / count) / 0.6;
        if (age <= 0 || age >= 1) continue;
        const angle = index * 2.4 + age * 2;
        const reach = (glows ? 6 : 3) * (0.3 + age);
        const place = beside(at, angle, reach, (16 + 10 * scatter(index)) * age);
        canvas.shard(place, size * arch(age), angle, colour, glows);
      }
    },
  };
}

export function ring(
  at: Position,
  radius: number,
  colour: string,
  seconds: number,
  opacity = 1,
): VisualEffect {
  return {
    seconds,
    draw: (canvas, progress) =>
      canvas.ripple(at, radius * Math.sqrt(progress), colour, opacity * (1 - progress)),
  };
}

/** A nudge of the whole picture, which swings back and dies away. */
export const NUDGE: VisualEffect = {
  seconds: 0.8,
  draw: (canvas, progress) => canvas.nudge(1.3 * Math.cos(progress * 3 * Math.PI) * (1 - progress) ** 2),
};

const KEG = { size: 5.6, colours: ['#8a6444', '#d8481a', '#8a6444'] };
const ROLLERS: Readonly<Record<LooseName, typeof KEG>> = {
  boulder: { size: 7.4, colours: ['#6f707a', '#5c585e', '#85868e'] },
  keg: KEG,
  litKeg: KEG,
};

/** A boulder or a keg. It lingers at the end, where it may be about to roll on. */
export function rolling(spots: readonly Position[], terrain: string, cellsASecond: number): VisualEffect {
  const [last, linger] = [spots.length - 1, 0.4];
  const seconds = last / cellsASecond + linger;
  const { size, colours } = Object.hasOwn(ROLLERS, terrain) ? ROLLERS[terrain as LooseName] : KEG;
  return {
    seconds,
    name: 'roll',
    draw(canvas, progress): void {
      const along = Math.min(last, progress * seconds * cellsASecond);
      const index = Math.max(0, Math.min(Math.floor(along), last - 1));
      const [from, to = from, share] = [spots[index], spots[index + 1], along - index];
      // It goes over an edge before it drops.
      const y = mix(from.y, to.y, to.y < from.y ? share ** 3 : share) + 0.65 * size;
      const place = { ...between(from, to, share), y };
      for (const [part, colour] of colours.entries())
        canvas.shard(place, size, along * 2.4 + part * 1.05, colour, false);
    },
  };
}

/** A negative amount heals. With `still` it stays in one place. */
export function damageNumber(at: Position, amount: number, still: boolean): VisualEffect {
  const text = amount < 0 ? `+${-amount}` : `-${amount}`;
  const colour = amount < 0 ? HEALING : WOUND;
  return {
    seconds: 2.6,
    draw(canvas, progress): void {
      const risen = still ? 1 : 1 - (1 - progress) ** 3;
      const opacity = Math.min(1, 4 * (1 - progress));
      canvas.caption({ ...at, y: at.y + 22 + 12 * risen }, text, mix(12, 8, risen), colour, opacity);
    },
  };
}

export function missile(from: Position, to: Position, lobbed: boolean): VisualEffect {
  const length = Math.hypot(to.x - from.x, to.z - from.z);
  const height = lobbed ? 12 + length / 4 : 1.5;
  const trail = 5;
  return {
    seconds: lobbed ? 1.4 : 0.25 + length / (12 * COLUMN_SPACING),
    draw(canvas, progress): void {
      for (let behind = 0; behind < trail; behind++) {
        const along = Math.max(0, progress - (behind * 2) / (length + height));
        const size = (lobbed ? 3.2 : 1.8) * (1 - behind / trail);
        const place = between(from, to, along, CHEST_HEIGHT + height * arch(along));
        canvas.shard(place, size, along * 9, SPARK, true);
      }
    },
  };
}

export function noise(at: Position, cells: number): VisualEffect {
  return ring(at, cells * COLUMN_SPACING, '#ffffff', 1.6, 0.3);
}
