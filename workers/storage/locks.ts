/** A page that has just been reloaded may ask before its last life has let go. */
const PATIENCE_MS = 1500;

export type Release = () => void;

/**
 * Takes a lock that all of this site's tabs share, and returns null if another keeps it. The browser lets go when
 * the worker ends. A page on plain http has no locks; there, the revision in each write still keeps writers apart.
 */
export function takeLock(
  name: string,
  { steal = false, onStolen = (): void => {} } = {},
): Promise<Release | null> {
  const locks = globalThis.navigator?.locks;
  if (!locks) return Promise.resolve(() => {});
  return new Promise((resolve) => {
    let isHeld = false;
    const hold = (): Promise<void> =>
      new Promise((release) => {
        isHeld = true;
        resolve(() => {
          isHeld = false;
          release();
        });
      });
    locks
      .request(name, steal ? { steal } : { signal: AbortSignal.timeout(PATIENCE_MS) }, hold)
      .catch((error: Error) => {
        if (isHeld) onStolen();
        // Where storage is denied so are locks, and there is nothing for them to guard.
        else resolve(error.name === 'SecurityError' ? () => {} : null);
      });
  });
}

/** A seed's runs share a lock, so that a second tab is told even before the first has stored anything. */
export function lockNameOf(run: { id: string; seed: string; isMap: boolean }): string {
  return run.isMap ? `hexdelve map run ${run.id}` : `hexdelve seed ${run.seed}`;
}

/** Takes a lock for as long as this worker lives, and returns its name; or null where there are no locks. */
export function holdLifeline(): Promise<string | null> {
  const name = `hexdelve worker ${Math.random()}`;
  return new Promise((resolve) => {
    const hold = (): Promise<never> => new Promise(() => resolve(name));
    (navigator.locks?.request(name, hold) ?? Promise.reject()).catch(() => resolve(null));
  });
}
