import { expect, test, vi } from 'vitest';
import { REGION_NAMES } from '../../src/shared/content/regions';
import { AMBIENCE_RATE, AMBIENCE_SECONDS, ambienceOf } from '../../src/ui/parts/sound/ambience';
import { FANFARES, parametersOf, VOICES, voicesOf } from '../../src/ui/parts/sound/voices';

// The synthesiser makes an audio context as it loads, but needs none to build samples.
vi.stubGlobal('AudioContext', class {});
const { ZZFX } = await import('zzfx');
vi.unstubAllGlobals();

const WINDOW = 512;
const COSINES = Float64Array.from({ length: WINDOW }, (_, at) => Math.cos((2 * Math.PI * at) / WINDOW));

/** At full volume, and with no variation in pitch. */
const render = (voice) => ZZFX.buildSamples(...parametersOf(voice, 1).with(1, 0));
const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** The mean frequency by power, from a Fourier transform of some windows spread over the sound. */
function centroidOf(samples, rate, windows = 12) {
  let [power, moment] = [0, 0];
  for (let window = 0; window < windows; window++) {
    const start = Math.floor((window / windows) * (samples.length - WINDOW));
    for (let bin = 1; bin < WINDOW / 2; bin++) {
      let [real, imaginary] = [0, 0];
      for (let at = 0; at < WINDOW; at++) {
        const sample = samples[start + at] * (1 - COSINES[at]);
        real += sample * COSINES[(bin * at) % WINDOW];
        imaginary += sample * COSINES[(bin * at + WINDOW / 4) % WINDOW];
      }
      power += real ** 2 + imaginary ** 2;
      moment += ((real ** 2 + imaginary ** 2) * bin * rate) / WINDOW;
    }
  }
  return moment / power;
}

const brightnessOf = (name) => centroidOf(render(VOICES[name]), ZZFX.sampleRate);

test.each(Object.keys(VOICES))('the %s is short, audible and unclipped, and ends with no click', (name) => {
  const samples = render(VOICES[name]);
  expect(samples.length / ZZFX.sampleRate).toBeGreaterThan(0.04);
  expect(samples.length / ZZFX.sampleRate).toBeLessThan(1.1);
  expect(peakOf(samples)).toBeGreaterThan(0.1);
  expect(peakOf(samples)).toBeLessThan(1);
  expect(peakOf(samples.slice(-5))).toBeLessThan(0.01);
  expect(brightnessOf(name)).toBeGreaterThan(60);
});

test('the ways of dying lie apart in pitch, and a fall’s whistle sinks', () => {
  const brightness = ['crunch', 'fall', 'splash', 'shatter', 'hiss'].map(brightnessOf);
  for (const [index, hertz] of brightness.slice(1).entries())
    expect(hertz / brightness[index], `${brightness}`).toBeGreaterThan(1.3);
  const fall = render(VOICES.fall);
  const [early, late] = [fall.slice(0, 8000), fall.slice(-12_000)].map((part) =>
    centroidOf(part, ZZFX.sampleRate),
  );
  expect(late).toBeLessThan(early / 2);
});

test('a death has its own voice, and a second kill is called out', () => {
  expect(voicesOf({ type: 'die', id: 1, death: 'hiss', kills: 1 }, 0)).toEqual([VOICES.hiss]);
  expect(voicesOf({ type: 'die', id: 2, death: 'fall', kills: 2 }, 0)).toEqual([VOICES.fall, VOICES.chain]);
});

test('making par has a rising tune, and a medal a longer one, in tune each time', () => {
  const [plain, made, medal] = [undefined, 'made', 'medal'].map((par) => voicesOf({ type: 'gain', par }, 0));
  expect([plain, made]).toEqual([[VOICES.chime], FANFARES.made]);
  expect(medal.length).toBeGreaterThan(made.length);
  for (const note of [...made, ...medal]) {
    expect(ZZFX.buildSamples(...parametersOf(note, 1))).toEqual(render(note));
    expect(peakOf(render(note))).toBeGreaterThan(0.1);
  }
});

test('each region’s ambience is quiet, loops with no seam, and has a pitch of its own', async () => {
  const ambiences = await Promise.all(REGION_NAMES.map(ambienceOf));
  const brightness = ambiences
    .map((samples) => {
      expect(samples.length).toBe(AMBIENCE_RATE * AMBIENCE_SECONDS);
      expect(peakOf(samples)).toBeLessThan(peakOf(render(VOICES.step)));
      const steps = samples.subarray(1).map((sample, at) => Math.abs(sample - samples[at]));
      expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThan(
        steps.sort()[Math.floor(0.99 * steps.length)],
      );
      return centroidOf(samples, AMBIENCE_RATE, 60);
    })
    .sort((one, other) => one - other);
  for (const [index, hertz] of brightness.slice(1).entries())
    expect(hertz / brightness[index], `${brightness}`).toBeGreaterThan(1.3);
});
