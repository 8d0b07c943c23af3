import type { Family } from '../../../shared/content/relics';

/** SVG paths on a 24-unit square. */
export interface Drawing {
  /** Filled with the emblem's colour. */
  readonly solid?: string;
  /** Stroked in that colour. */
  readonly lines?: string;
  /** Dark strokes over those. */
  readonly cuts?: string;
}

export function circle(x: number, y: number, radius: number): string {
  const half = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}z`;
}

/** A star of four points. */
export function sparkle(x: number, y: number, radius: number): string {
  const curveTo = (across: number, down: number): string => `Q${x} ${y} ${x + across} ${y + down}`;
  return `M${x} ${y - radius}${curveTo(radius, 0)}${curveTo(0, radius)}${curveTo(-radius, 0)}${curveTo(0, -radius)}z`;
}

/** A relic's family is told by the shape of its plate, on a 36-unit square, as well as by its colour. */
export const PLATES: Readonly<Record<Family, { readonly path: string; readonly colour: string }>> = {
  pushing: { colour: '#ffb066', path: 'M3 3h30v30H3z' },
  missiles: { colour: '#8cd0ff', path: circle(18, 18, 16.5) },
  leaping: { colour: '#9be8a8', path: 'M18 1l15 10v23H3V11z' },
  discord: { colour: '#e0a6ff', path: 'M2 2h32v16c0 9-8 14-16 17C10 32 2 27 2 18z' },
};
