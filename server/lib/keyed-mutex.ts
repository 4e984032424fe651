/** Runs tasks that share a key one at a time, in order. */
export class KeyedMutex {
  private readonly lastByKey = new Map<string, Promise<unknown>>();

  get size(): number {
    return this.lastByKey.size;
  }

  run<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    const result = (this.lastByKey.get(key) ?? Promise.resolve()).then(task);
    const forget = (): void => {
      if (this.lastByKey.get(key) === done) this.lastByKey.delete(key);
    };
    const done = result.then(forget, forget);
    this.lastByKey.set(key, done);
    return result;
  }

  async drain(): Promise<void> {
    while (this.lastByKey.size > 0) await Promise.all(this.lastByKey.values());
  }
}
