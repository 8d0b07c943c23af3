/** Bad input, with a message meant for the person who gave it. Any other error is a bug. */
export class Refusal extends Error {}

/** Errors lose their class between threads, so an expected failure crosses as data. */
export type Result<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly reason: string };

export const DONE: Result<void> = { ok: true, value: undefined };

export function attempt<Value>(work: () => Value): Result<Value> {
  try {
    return accepted(work());
  } catch (error) {
    return refusedBy(error);
  }
}

export function attemptAsync<Value>(work: () => Promise<Value>): Promise<Result<Value>> {
  return work().then(accepted, refusedBy);
}

/** The value of a result. A refusal is thrown again, with `place` in front of its reason. */
export function unwrapped<Value>(result: Result<Value>, place = ''): Value {
  if (!result.ok) throw new Refusal(place + result.reason);
  return result.value;
}

function refusedBy(error: unknown): Result<never> {
  if (error instanceof Refusal) return refused(error.message);
  throw error;
}

export function accepted<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function refused(reason: string): Result<never> {
  return { ok: false, reason };
}
