import { signal } from '@preact/signals';
import type { Pointing } from './pointer';

/** What the player last pressed with. */
export const lastDevice = signal<Pointing['by']>('mouse');
/** Whether the player has pressed a key, other than to type in a field. */
export const usesKeys = signal(false);

export function followDevices(): void {
  if (matchMedia('(pointer: coarse)').matches) lastDevice.value = 'touch';
  const onPointer = ({ pointerType }: PointerEvent): void => {
    lastDevice.value = pointerType === 'touch' ? 'touch' : 'mouse';
  };
  const onKey = ({ target }: KeyboardEvent): void => {
    if (target instanceof HTMLElement && target.matches('input[type=text], textarea')) return;
    lastDevice.value = 'keys';
    usesKeys.value = true;
  };
  window.addEventListener('pointerdown', onPointer, { capture: true });
  window.addEventListener('keydown', onKey, { capture: true });
}
