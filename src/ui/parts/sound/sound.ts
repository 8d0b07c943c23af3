import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { RegionName } from '../../../shared/content/regions';
import type { View } from '../../../shared/protocol/view';
import type { Page } from '../../page/mode';
import { parametersOf, type Voice, voicesOf } from './voices';

/** The least time between two plays of a voice, so that simultaneous cues do not add up. */
const LEAST_GAP_MS = 60;
/** A sound that has waited this long for the browser is dropped. Otherwise all the delayed sounds would play at once. */
const STALE_MS = 500;
/** An ambience comes two thirds of the way to a new volume in this many seconds. */
const FADE_SECONDS = 0.3;

/** Sounds each cue as the board reaches it, over the region's ambience. Returns the function that stops both. */
export function listenForSound({ board, settings }: Page, view: ReadonlySignal<View | null>): () => void {
  const lastPlayed = new Map<Voice, number>();
  // Browsers refuse sound until the player has done something, so the synthesiser loads no sooner.
  const isAudible = signal(false);
  const listen = (): void => {
    isAudible.value = navigator.userActivation.hasBeenActive && !document.hidden && lastPlayed.size > 0;
  };
  document.addEventListener('visibilitychange', listen);

  const stopCues = board.onCue((cue) => {
    const { volume } = settings.peek();
    if (volume === 0 || !navigator.userActivation.hasBeenActive) return;
    for (const voice of voicesOf(cue, view.peek()?.hero.id)) {
      if (performance.now() - (lastPlayed.get(voice) ?? -Infinity) < LEAST_GAP_MS) continue;
      lastPlayed.set(voice, performance.now());
      setTimeout(play, 1000 * (voice.after ?? 0), voice, volume);
    }
    listen();
  });
  const loudness = computed(() => settings.value.volume * settings.value.ambience);
  const region = computed(() =>
    isAudible.value && loudness.value > 0 ? view.value?.floor.region : undefined,
  );
  const stopAmbience = effect(() => {
    const started = region.value && startAmbience(region.value, loudness);
    return () => void started?.then((stop) => stop());
  });
  return () => {
    document.removeEventListener('visibilitychange', listen);
    stopCues();
    stopAmbience();
  };
}

async function play(voice: Voice, volume: number): Promise<void> {
  const { zzfx, ZZFX } = await import('zzfx');
  const askedAt = performance.now();
  // Safari suspends audio for a call or another app, and does not resume it. It rejects while that lasts.
  await ZZFX.audioContext.resume().catch(() => {});
  if (ZZFX.audioContext.state !== 'running' || performance.now() - askedAt > STALE_MS) return;
  zzfx(...parametersOf(voice, volume));
}

/** Returns the function that fades it out. */
async function startAmbience(region: RegionName, loudness: ReadonlySignal<number>): Promise<() => void> {
  const [{ ZZFX }, { ambienceOf, AMBIENCE_RATE }] = await Promise.all([import('zzfx'), import('./ambience')]);
  const context = ZZFX.audioContext;
  const samples = await ambienceOf(region);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: AMBIENCE_RATE });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const fader = new GainNode(context, { gain: 0 });
  const fadeTo = (gain: number): void =>
    void fader.gain.setTargetAtTime(gain, context.currentTime, FADE_SECONDS);
  source.connect(fader).connect(context.destination);
  source.start();
  const stopFollowing = loudness.subscribe(fadeTo);
  return () => {
    stopFollowing();
    fadeTo(0);
    source.stop(context.currentTime + 5 * FADE_SECONDS);
  };
}
