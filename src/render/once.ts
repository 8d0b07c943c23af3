interface Branch {
  readonly next: Map<unknown, Branch>;
  result?: unknown;
}

const root: Branch = { next: new Map() };

/** Calls a pure function only the first time that it is given these arguments, and keeps the result for good. */
export function once<Args extends unknown[], Result>(make: (...args: Args) => Result, ...args: Args): Result {
  let branch = branchFor(root, make);
  for (const arg of args) branch = branchFor(branch, arg);
  branch.result ??= make(...args);
  return branch.result as Result;
}

function branchFor({ next }: Branch, key: unknown): Branch {
  let branch = next.get(key);
  if (!branch) {
    branch = { next: new Map() };
    next.set(key, branch);
  }
  return branch;
}
