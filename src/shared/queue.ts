/** Runs asynchronous jobs one at a time, in the order given. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<Value>(job: () => Promise<Value>): Promise<Value> {
    const result = this.#last.then(job);
    this.#last = result.catch(() => {});
    return result;
  }
}
