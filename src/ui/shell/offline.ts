import { registerSW } from 'virtual:pwa-register';
import type { Notices } from './notices';

/** Keeps a copy of the game for use offline. A new version waits until the player asks for it. */
export function keepOffline(notices: Notices): void {
  const offer = (text: string, label: string, press: () => void): void =>
    notices.show({ level: 'warning', topic: 'update', text, buttons: [{ label, press }] });

  const activate = registerSW({
    immediate: true,
    onNeedRefresh: () =>
      offer('A new version of Hexdelve is ready.', 'Update', () => {
        navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
        activate();
      }),
    // The library's default is to reload every tab, when any one of them updates.
    onNeedReload: () =>
      offer('Hexdelve has been updated. Reload when it suits you.', 'Reload', () => location.reload()),
  });
}
