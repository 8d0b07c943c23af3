import { HEAVY_BLOW, isPitDeath, type StagedCue } from '../../../animation/staging';

/** A recipe for the synthesiser. Times are in seconds. */
export interface Voice {
  readonly volume: number;
  readonly hertz: number;
  readonly release: number;
  readonly attack?: number;
  readonly sustain?: number;
  readonly wave?: keyof typeof WAVES;
  readonly slide?: number;
  /** Its pitch jumps up by this many hertz, a moment after it begins. */
  readonly jump?: number;
  readonly noise?: number;
  /** In hertz. Above 0 it keeps what is higher, and below 0 what is lower. */
  readonly filter?: number;
  /** A note of a tune begins this long after its cue, and keeps its pitch exactly. */
  readonly after?: number;
}

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4 };
const PITCH_VARIATION = 0.05;
const JUMP_SECONDS = 0.08;

/** A cue that always sounds the same has the voice of its name. */
export const VOICES = {
  step: { volume: 0.25, hertz: 110, release: 0.04, wave: 'triangle', noise: 1 },
  lunge: { volume: 0.35, hertz: 700, release: 0.09, wave: 'noise', slide: -12 },
  slide: { volume: 0.6, hertz: 260, release: 0.22, wave: 'triangle', slide: -1.6, noise: 0.4 },
  roll: { volume: 0.8, hertz: 90, attack: 0.05, sustain: 0.2, release: 0.25, wave: 'noise', filter: -110 },
  missile: { volume: 0.4, hertz: 900, release: 0.16, slide: -5, noise: 0.3 },
  impact: { volume: 0.8, hertz: 70, release: 0.2, wave: 'triangle', slide: -0.4, noise: 1.5 },
  hit: { volume: 0.8, hertz: 210, release: 0.1, wave: 'triangle', slide: -3, noise: 0.8 },
  heavyHit: { volume: 1, hertz: 120, release: 0.2, sustain: 0.03, wave: 'triangle', slide: -0.7, noise: 1.2 },
  wound: { volume: 1, hertz: 130, release: 0.28, sustain: 0.04, wave: 'saw', slide: -0.5, noise: 0.5 },
  noise: { volume: 0.35, hertz: 330, release: 0.12, sustain: 0.08, wave: 'triangle', jump: 136 },
  chime: { volume: 0.55, hertz: 660, release: 0.45, sustain: 0.08, jump: 330 },
  chain: { volume: 0.45, hertz: 440, release: 0.3, sustain: 0.16, wave: 'triangle', jump: 220 },

  // The ways of dying.
  shatter: { volume: 0.7, hertz: 320, release: 0.35, wave: 'noise', slide: -1, filter: -1700 },
  fall: { volume: 0.5, hertz: 880, sustain: 0.25, release: 0.7, slide: -1.4 },
  splash: { volume: 0.9, hertz: 240, attack: 0.08, release: 0.5, wave: 'noise', filter: -650 },
  hiss: { volume: 0.3, hertz: 500, attack: 0.15, sustain: 0.25, release: 0.6, wave: 'noise', filter: 2400 },
  crunch: { volume: 0.9, hertz: 65, sustain: 0.05, release: 0.16, wave: 'saw', noise: 3, filter: -170 },
} as const satisfies Record<string, Voice>;

const NOTE_SECONDS = 0.09;

/** A rising chord, whose last note rings on. */
function fanfare(...pitches: number[]): Voice[] {
  return pitches.map((hertz, place) => ({
    volume: 0.4,
    hertz,
    wave: 'triangle',
    release: place === pitches.length - 1 ? 0.15 * pitches.length : 0.2,
    after: place * NOTE_SECONDS,
  }));
}

export const FANFARES = { made: fanfare(523, 659, 784), medal: fanfare(392, 523, 659, 784, 1047, 1319) };

export function voicesOf(cue: StagedCue, heroId: number | undefined): Voice[] {
  switch (cue.type) {
    case 'move':
      return [cue.gait === 'walk' ? VOICES.step : VOICES.slide];
    case 'hurt':
      if (cue.amount < 0) return [VOICES.chime];
      if (cue.id === heroId) return [VOICES.wound];
      return isPitDeath(cue.death) ? [] : [cue.amount >= HEAVY_BLOW ? VOICES.heavyHit : VOICES.hit];
    case 'die':
      return [VOICES[cue.death ?? 'shatter'], ...((cue.kills ?? 0) > 1 ? [VOICES.chain] : [])];
    case 'gain':
      return cue.par ? FANFARES[cue.par] : [VOICES.chime];
    case 'say':
      return [];
    default:
      return [VOICES[cue.type]];
  }
}

/** A voice as the synthesiser's list of parameters. `volume` runs from 0 to 1. */
export function parametersOf(voice: Voice, volume: number): number[] {
  const { hertz, attack = 0.005, sustain = 0, release, wave = 'sine' } = voice;
  const { slide = 0, jump = 0, noise = 0, filter = 0 } = voice;
  const variation = voice.after === undefined ? PITCH_VARIATION : 0;
  const envelope = [2 * volume * voice.volume, variation, hertz, attack, sustain, release];
  const pitch = [WAVES[wave], 1, slide, 0, jump, JUMP_SECONDS, 0, noise];
  const unusedEffects = [0, 0, 0, 1, 0, 0];
  return [...envelope, ...pitch, ...unusedEffects, filter];
}
