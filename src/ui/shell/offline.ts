import { type Notice, type Notices, RELOAD } from '../page/notices';

/** Keeps a copy of the game for use offline. A new version waits until the player asks for it. */
export async function keepOffline(notices: Notices): Promise<void> {
  window.addEventListener('vite:preloadError', () =>
    offer(notices, 'Part of Hexdelve could not be loaded. It may have been updated.', RELOAD),
  );
  // Plain http has no service workers, and a private window may refuse one. The game then needs its server.
  const registration = await navigator.serviceWorker?.register('./sw.js').catch(() => null);
  if (!registration) return;
  navigator.serviceWorker.controller?.postMessage({ type: 'LOADED' });

  const follow = (worker: ServiceWorker | null): void => {
    // The first worker to be installed is no update.
    if (worker && registration.active) followUpdate(worker, notices);
  };
  follow(registration.waiting);
  follow(registration.installing);
  registration.addEventListener('updatefound', () => follow(registration.installing));
}

/** Offers the new version. Only the tab that accepts it reloads; the others are told. */
function followUpdate(worker: ServiceWorker, notices: Notices): void {
  let isAccepted = false;

  function accept(): void {
    isAccepted = true;
    worker.postMessage({ type: 'SKIP_WAITING' });
  }

  function report(): void {
    if (worker.state === 'installed')
      offer(notices, 'A new version of Hexdelve is ready.', [{ label: 'Update', press: accept }]);
    if (worker.state !== 'activated') return;
    if (isAccepted) location.reload();
    else offer(notices, 'Hexdelve has been updated. Reload when you are ready.', RELOAD);
  }

  worker.addEventListener('statechange', report);
  report();
}

function offer(notices: Notices, text: string, buttons: Notice['buttons']): void {
  notices.show({ level: 'warning', topic: 'update', text, buttons });
}
