import { lineAt } from '../../../text/lines.ts';
import { quote } from '../../../text/quote.ts';

/** Internal to the reader, which turns it into an error result. */
export class ReadError extends Error {}

/** Reads a text word by word, so that a long text is never held in memory twice. */
export class WordReader {
  private readonly pattern = /\S+/g;
  private wordStart = 0;

  constructor(
    private readonly text: string,
    from = 0,
  ) {
    this.pattern.lastIndex = from;
  }

  /** A second reader that starts at the current position. */
  fork(): WordReader {
    return new WordReader(this.text, this.pattern.lastIndex);
  }

  /** Reads the next word. `read` returns undefined if it is invalid, and `wanted` describes it. */
  take<Value>(wanted: () => string, read: (word: string) => Value | undefined): Value {
    const word = this.next() ?? this.refuse(`the text ends before ${wanted()}`);
    return read(word) ?? this.refuse(`expected ${wanted()}, but found ${quote(word)}`);
  }

  isAtEnd(): boolean {
    return this.fork().next() === undefined;
  }

  /** Returns a warning about any words that are left over. */
  noteOnRest(after: string): string[] {
    const word = this.next();
    if (word === undefined) return [];
    return [this.onLine(`ignored everything from ${quote(word)} on, which comes after ${after}`)];
  }

  refuse(cause: string): never {
    throw new ReadError(this.onLine(cause));
  }

  private next(): string | undefined {
    const match = this.pattern.exec(this.text);
    if (match) this.wordStart = match.index;
    return match?.[0];
  }

  private onLine(message: string): string {
    return `line ${lineAt(this.text, this.wordStart)}: ${message}`;
  }
}
