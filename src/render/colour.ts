/** `#rrggbb` as the four bytes of a vertex colour, red first. */
export function packColour(colour: string, opacity = 1): number {
  const value = Number.parseInt(colour.slice(1), 16);
  return ((value & 0xff) << 16) | (value & 0xff00) | (value >> 16) | (Math.round(opacity * 255) << 24);
}

/** `#rrggbb` as red, green, blue and opacity from 0 to 1. */
export function colourChannels(colour: string): [number, number, number, number] {
  const channel = (at: number): number => Number.parseInt(colour.slice(at, at + 2), 16) / 255;
  return [channel(1), channel(3), channel(5), 1];
}
