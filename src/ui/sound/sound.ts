import type { Cue } from '../../shared/protocol/cues';
import type { Page } from '../mode';

/** A recipe for the synthesiser. Times are in seconds. */
interface Voice {
  readonly volume: number;
  readonly hertz: number;
  readonly release: number;
  readonly sustain?: number;
  readonly wave?: keyof typeof WAVES;
  readonly slide?: number;
  readonly jumpHertz?: number;
  readonly jumpAfter?: number;
  readonly noise?: number;
}

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4 };
const PITCH_VARIATION = 0.05;
const ATTACK = 0.005;
/** The least time between two plays of a voice, so that simultaneous cues do not add up. */
const LEAST_GAP_MS = 60;
/** A sound that has waited this long for the browser is dropped, or all such would play at once. */
const STALE_MS = 500;

const VOICES = {
  step: { volume: 0.25, hertz: 110, release: 0.04, wave: 'triangle', noise: 1 },
  swing: { volume: 0.35, hertz: 700, release: 0.09, wave: 'noise', slide: -12 },
  slide: { volume: 0.6, hertz: 260, release: 0.22, wave: 'triangle', slide: -1.6, noise: 0.4 },
  flight: { volume: 0.4, hertz: 900, release: 0.16, slide: -5, noise: 0.3 },
  impact: { volume: 0.8, hertz: 70, release: 0.2, wave: 'triangle', slide: -0.4, noise: 1.5 },
  hit: { volume: 0.8, hertz: 210, release: 0.1, wave: 'triangle', slide: -3, noise: 0.8 },
  wound: { volume: 1, hertz: 130, release: 0.28, sustain: 0.04, wave: 'saw', slide: -0.5, noise: 0.5 },
  shatter: { volume: 0.7, hertz: 320, release: 0.35, wave: 'noise', slide: -1 },
  shout: {
    volume: 0.35,
    hertz: 330,
    release: 0.12,
    sustain: 0.08,
    wave: 'triangle',
    jumpHertz: 136,
    jumpAfter: 0.07,
  },
  chime: { volume: 0.55, hertz: 660, release: 0.45, sustain: 0.08, jumpHertz: 330, jumpAfter: 0.09 },
} as const satisfies Record<string, Voice>;

function voiceOf(cue: Cue, heroId: number | undefined): Voice | null {
  switch (cue.type) {
    case 'move':
      return cue.gait === 'walk' ? VOICES.step : VOICES.slide;
    case 'hurt':
      if (cue.amount < 0) return VOICES.chime;
      return cue.id === heroId ? VOICES.wound : VOICES.hit;
    case 'say':
      return null;
    default:
      return VOICES[
        (
          {
            lunge: 'swing',
            missile: 'flight',
            roll: 'slide',
            impact: 'impact',
            die: 'shatter',
            noise: 'shout',
            gain: 'chime',
          } as const
        )[cue.type]
      ];
  }
}

/** Sounds each cue as the board reaches it. Returns the function that stops listening. */
export function listenForSound({ board, settings }: Page, heroId: () => number | undefined): () => void {
  const lastPlayed = new Map<Voice, number>();
  return board.onCue((cue) => {
    const voice = voiceOf(cue, heroId());
    const { volume } = settings.peek();
    // Browsers refuse sound until the player has done something, so the synthesiser loads no sooner.
    if (!voice || volume === 0 || !navigator.userActivation.hasBeenActive) return;
    if (performance.now() - (lastPlayed.get(voice) ?? -Infinity) < LEAST_GAP_MS) return;
    lastPlayed.set(voice, performance.now());
    play(voice, volume);
  });
}

async function play(voice: Voice, volume: number): Promise<void> {
  const { zzfx, ZZFX } = await import('zzfx');
  const askedAt = performance.now();
  // Safari suspends audio for a call or another app, and does not resume it. It rejects while that lasts.
  await ZZFX.audioContext.resume().catch(() => {});
  if (ZZFX.audioContext.state !== 'running' || performance.now() - askedAt > STALE_MS) return;

  const {
    hertz,
    release,
    sustain = 0,
    wave = 'sine',
    slide = 0,
    jumpHertz = 0,
    jumpAfter = 0,
    noise = 0,
  } = voice;
  const envelope = [2 * volume * voice.volume, PITCH_VARIATION, hertz, ATTACK, sustain, release];
  zzfx(...envelope, WAVES[wave], 1, slide, 0, jumpHertz, jumpAfter, 0, noise);
}
