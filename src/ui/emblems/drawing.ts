/** SVG paths on a 24-unit square. */
export interface Drawing {
  /** Filled, and stroked, in the emblem's colour. */
  readonly solid?: string;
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
