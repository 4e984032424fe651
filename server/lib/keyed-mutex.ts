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

  /** Resolves when no task is left, of any key or of the chosen ones. */
  async drain(isChosen: (key: string) => boolean = () => true): Promise<void> {
    for (;;) {
      const tasks = [...this.lastByKey].flatMap(([key, last]) => (isChosen(key) ? last : []));
      if (tasks.length === 0) return;
      await Promise.all(tasks);
    }
  }
}
