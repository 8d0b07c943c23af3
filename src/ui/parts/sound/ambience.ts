import { scatter } from '../../../animation/scatter';
import type { RegionName } from '../../../shared/content/regions';

export const AMBIENCE_RATE = 16_000;
export const AMBIENCE_SECONDS = 16;
const LENGTH = AMBIENCE_RATE * AMBIENCE_SECONDS;
const PEAK = 0.12;

interface Ambience {
  /** Noise below this many hertz, which swells so many times in a loop. */
  readonly wind: { readonly hertz: number; readonly swells: number; readonly volume: number };
  /** Steady tones, in quarters of a hertz so that they fit the loop. */
  readonly drones: readonly number[];
  /** Drips or hammer blows: tones that die away, and `bend` upward as they do. */
  readonly strikes: {
    readonly count: number;
    readonly hertz: readonly number[];
    readonly seconds: number;
    readonly bend: number;
    readonly volume: number;
  };
}

const AMBIENCES: Readonly<Record<RegionName, Ambience>> = {
  crypt: {
    wind: { hertz: 420, swells: 2, volume: 1 },
    drones: [110, 110.25, 164.75],
    strikes: { count: 1, hertz: [220, 528], seconds: 4, bend: 0, volume: 0.12 },
  },
  caves: {
    wind: { hertz: 900, swells: 3, volume: 0.25 },
    drones: [],
    strikes: { count: 13, hertz: [1150], seconds: 0.14, bend: 0.6, volume: 0.5 },
  },
  foundry: {
    wind: { hertz: 110, swells: 8, volume: 2.2 },
    drones: [55, 82.5],
    strikes: { count: 6, hertz: [610, 1475, 2230], seconds: 0.7, bend: 0, volume: 0.07 },
  },
};
const DRONE_VOLUME = 0.04;

/** A region's background sound, as samples that loop with no seam. It is made a second at a time, between frames. */
export async function ambienceOf(region: RegionName): Promise<Float32Array<ArrayBuffer>> {
  const { wind, drones, strikes } = AMBIENCES[region];
  const samples = new Float32Array(LENGTH);
  const smoothing = (2 * Math.PI * wind.hertz) / AMBIENCE_RATE;
  let [rough, smooth] = [0, 0];
  // The filter first runs over the loop's last second, so that the end joins the start smoothly.
  for (let step = -AMBIENCE_RATE; step < LENGTH; step++) {
    if (step % AMBIENCE_RATE === 0) await new Promise((resolve) => setTimeout(resolve));
    const at = (step + LENGTH) % LENGTH;
    rough += (2 * scatter(at) - 1 - rough) * smoothing;
    smooth += (rough - smooth) * smoothing;
    samples[at] = smooth * wind.volume * (0.7 + 0.3 * Math.sin((2 * Math.PI * wind.swells * at) / LENGTH));
    for (const hertz of drones)
      samples[at] += DRONE_VOLUME * Math.sin((2 * Math.PI * hertz * at) / AMBIENCE_RATE);
  }
  for (let strike = 0; strike < strikes.count; strike++) addStrike(samples, strikes, strike);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map((sample) => (sample * PEAK) / peak);
}

function addStrike(
  samples: Float32Array,
  { count, hertz, seconds, bend, volume }: Ambience['strikes'],
  strike: number,
): void {
  const start = Math.floor(((strike + 0.8 * scatter(strike, 1)) / count) * LENGTH);
  const [pitch, loudness] = [0.8 + 0.4 * scatter(strike, 2), volume * (0.4 + 0.6 * scatter(strike, 3))];
  const length = seconds * AMBIENCE_RATE;
  for (let at = 0; at < length; at++) {
    const progress = at / length;
    const phase = ((2 * Math.PI * pitch * at) / AMBIENCE_RATE) * (1 + bend * progress);
    const envelope = loudness * Math.min(1, at / 40) * (1 - progress) ** 4;
    for (const partial of hertz) samples[(start + at) % LENGTH] += envelope * Math.sin(phase * partial);
  }
}
