import { type ProxyMarked, proxy } from 'comlink';

const RETRY_MS = 500;

/** Runs `load` on first use, and keeps what it gives. A fetch can fail by chance, so it is tried twice on each use. */
export function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= load()
      .catch(() => new Promise((resolve) => setTimeout(resolve, RETRY_MS)).then(load))
      .catch((error: Error) => {
        loading = undefined;
        throw new Error(`Part of Hexdelve could not be loaded (${error.message}).`);
      });
    return loading;
  };
}

/** Stands in for a service whose code is fetched when it is first called. Calls keep their order. */
export function onDemand<Service extends object>(load: () => Promise<Service>): Service & ProxyMarked {
  const method =
    (name: string | symbol) =>
    async (...args: unknown[]) => {
      const service = await load();
      return Reflect.apply(Reflect.get(service, name) as () => unknown, service, args);
    };
  return proxy(new Proxy({} as Service, { get: (_, name) => method(name) }));
}
