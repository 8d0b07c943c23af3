import { nameOf, type RunName } from '../../src/shared/protocol/play';

/** After a reload, the old page's worker may hold its locks a little longer. */
const PATIENCE_MS = 1500;

const RUN_PREFIX = 'hexdelve run ';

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
        // A SecurityError means that storage is denied too, so no lock is needed.
        else resolve(error.name === 'SecurityError' ? () => {} : null);
      });
  });
}

/** The name holds all of a RunName, so that other tabs can find a run that is not stored yet. */
export function lockNameOf(run: RunName & { readonly isMap?: boolean }): string {
  return run.isMap ? `hexdelve map run ${run.id}` : RUN_PREFIX + JSON.stringify(nameOf(run));
}

/** The runs that any tab has open, but for those on workshop maps. */
export async function lockedRuns(): Promise<RunName[]> {
  const { held = [] } = (await globalThis.navigator?.locks?.query().catch(() => null)) ?? {};
  return held.flatMap(({ name }) =>
    name?.startsWith(RUN_PREFIX) ? [JSON.parse(name.slice(RUN_PREFIX.length)) as RunName] : [],
  );
}

/** Takes a lock for as long as this worker lives, and returns its name; or null where there are no locks. */
export function holdLifeline(): Promise<string | null> {
  const name = `hexdelve worker ${Math.random()}`;
  return new Promise((resolve) => {
    const hold = (): Promise<never> => new Promise(() => resolve(name));
    (navigator.locks?.request(name, hold) ?? Promise.reject()).catch(() => resolve(null));
  });
}
