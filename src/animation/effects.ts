import type { Look } from '../shared/content/look';
import { COLUMN_SPACING } from '../shared/grid/position';
import { arch, mix } from './pose';
import { scatter } from './scatter';

// What flies about for a moment: sparks, shards, missiles and numbers. Times are at the calm pace.

export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** What effects are drawn with. Colours are `#rrggbb`. */
export interface EffectCanvas {
  shard(x: number, y: number, z: number, size: number, spin: number, colour: string, glows: boolean): void;
  caption(x: number, y: number, z: number, text: string, size: number, colour: string, opacity: number): void;
  ripple(at: Spot, radius: number, colour: string, opacity: number): void;
}

export interface VisualEffect {
  readonly seconds: number;
  draw(canvas: EffectCanvas, progress: number): void;
}

const CHEST_HEIGHT = 7;
const SPARK = '#ffd98a';
const WOUND = '#fff0d8';
const HEALING = '#8dffa8';

interface Burst {
  readonly count: number;
  readonly size: number;
  readonly spread: number;
  readonly colours: readonly string[];
  readonly glows: boolean;
  readonly seconds: number;
}

/** Cubes that are thrown up, bounce once and shrink away. */
function burst(at: Spot, { count, size, spread, colours, glows, seconds }: Burst): VisualEffect {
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
        const x = at.x + Math.sin(angle) * reach;
        const y = at.y + edge / 2 + dropping + (3 + 7 * vigour) * bounce;
        const z = at.z + Math.cos(angle) * reach;
        canvas.shard(x, y, z, edge, index + outward * 5, colours[index % colours.length], glows);
      }
    },
  };
}

export function sparks(at: Spot): VisualEffect {
  return burst(at, { count: 9, size: 1, spread: 9, colours: [SPARK], glows: true, seconds: 1.2 });
}

export function glitter(at: Spot): VisualEffect {
  return burst(at, { count: 14, size: 1.1, spread: 7, colours: [SPARK, HEALING], glows: true, seconds: 2 });
}

export function shatter(at: Spot, { body, trim }: Look): VisualEffect {
  const colours = [body, body, trim];
  return burst(at, { count: 18, size: 2.8, spread: 9, colours, glows: false, seconds: 2.6 });
}

/** A negative amount heals. With `still` it stays in one place. */
export function damageNumber(at: Spot, amount: number, still: boolean): VisualEffect {
  const text = amount < 0 ? `+${-amount}` : `-${amount}`;
  const colour = amount < 0 ? HEALING : WOUND;
  return {
    seconds: 2.6,
    draw(canvas, progress): void {
      const risen = still ? 1 : 1 - (1 - progress) ** 3;
      const opacity = Math.min(1, 4 * (1 - progress));
      canvas.caption(at.x, at.y + 12 + 26 * risen, at.z, text, mix(13, 9, risen), colour, opacity);
    },
  };
}

export function missile(from: Spot, to: Spot, lobbed: boolean): VisualEffect {
  const length = Math.hypot(to.x - from.x, to.z - from.z);
  const height = lobbed ? 12 + length / 4 : 1.5;
  const trail = 5;
  return {
    seconds: lobbed ? 1.4 : 0.25 + length / (12 * COLUMN_SPACING),
    draw(canvas, progress): void {
      for (let behind = 0; behind < trail; behind++) {
        const along = Math.max(0, progress - (behind * 2) / (length + height));
        const y = mix(from.y, to.y, along) + CHEST_HEIGHT + height * arch(along);
        const size = (lobbed ? 3.2 : 1.8) * (1 - behind / trail);
        canvas.shard(mix(from.x, to.x, along), y, mix(from.z, to.z, along), size, along * 9, SPARK, true);
      }
    },
  };
}

export function impact(spots: readonly Spot[]): VisualEffect {
  return {
    seconds: 0.9,
    draw(canvas, progress): void {
      for (const at of spots) canvas.ripple(at, mix(4, 11, Math.sqrt(progress)), SPARK, 1 - progress);
    },
  };
}

export function noise(at: Spot, cells: number): VisualEffect {
  return {
    seconds: 1.6,
    draw(canvas, progress): void {
      canvas.ripple(at, cells * COLUMN_SPACING * Math.sqrt(progress), '#ffffff', 0.3 * (1 - progress));
    },
  };
}
