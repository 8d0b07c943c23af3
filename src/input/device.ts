import { signal } from '@preact/signals';
import { listenFirst } from './listen-first';

export type Device = 'mouse' | 'touch' | 'keys';

/** What the player last pressed with. */
export const lastDevice = signal<Device>('mouse');
/** Whether the player has pressed a key, other than to type in a field. */
export const usesKeys = signal(false);

/** A pen counts as a finger, because most cannot hover to preview. */
export function deviceOf({ pointerType }: PointerEvent): Device {
  return pointerType === 'touch' || pointerType === 'pen' ? 'touch' : 'mouse';
}

export function followDevices(): void {
  if (matchMedia('(pointer: coarse)').matches) lastDevice.value = 'touch';
  listenFirst('pointerdown', (event) => {
    lastDevice.value = deviceOf(event);
  });
  listenFirst('keydown', ({ target }) => {
    if (target instanceof HTMLElement && target.matches('input[type=text], textarea')) return;
    lastDevice.value = 'keys';
    usesKeys.value = true;
  });
}
