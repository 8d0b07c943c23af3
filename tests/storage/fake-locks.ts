import { onTestFinished } from 'vitest';

/** Gives this test the Web Locks that Node lacks. A request for a held lock is refused at once, unless it steals. */
export function useLocks() {
  const held = new Map();
  navigator.locks = {
    query: async () => ({ held: [...held.keys()].map((name) => ({ name })) }),
    request: (name, { steal }, hold) =>
      new Promise((resolve, reject) => {
        if (held.has(name) && !steal) return reject(new DOMException('', 'TimeoutError'));
        held.get(name)?.(new DOMException('', 'AbortError'));
        held.set(name, reject);
        hold().then(() => resolve(held.get(name) === reject && held.delete(name)));
      }),
  };
  onTestFinished(() => {
    navigator.locks = undefined;
  });
}
