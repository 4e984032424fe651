/**
 * Sends at most one value for each key at a time, and merges those that arrive during the pause
 * after it. The first goes out at once, and the last always does.
 */
export class Coalescer<Value> {
  /** A key is here from its first value until a pause ends with nothing due. */
  private readonly due = new Map<string, Value | null>();

  /** `send` returns the length of the pause, in milliseconds. */
  constructor(
    private readonly merge: (older: Value, newer: Value) => Value,
    private readonly send: (value: Value) => number,
  ) {}

  add(key: string, value: Value): void {
    const older = this.due.get(key);
    if (older === undefined) setImmediate(() => this.flush(key));
    this.due.set(key, older ? this.merge(older, value) : value);
  }

  cancel(key: string): void {
    if (this.due.has(key)) this.due.set(key, null);
  }

  private flush(key: string): void {
    const value = this.due.get(key);
    if (!value) {
      this.due.delete(key);
      return;
    }
    this.due.set(key, null);
    setTimeout(() => this.flush(key), this.send(value)).unref();
  }
}
