import { quote } from '../../../text/quote.ts';

/** Thrown within the reader only, which answers with a result. */
export class Misread extends Error {}

/** Hands out the words of a text one by one, so that a long text is never held twice. */
export class Words {
  private readonly pattern = /\S+/g;
  private wordStart = 0;

  constructor(
    private readonly text: string,
    from = 0,
  ) {
    this.pattern.lastIndex = from;
  }

  /** A second reader that goes on from here. */
  fork(): Words {
    return new Words(this.text, this.pattern.lastIndex);
  }

  /** `read` gives undefined for a word that is not what is `wanted`. */
  take<Value>(wanted: () => string, read: (word: string) => Value | undefined): Value {
    const word = this.next() ?? this.refuse(`the text ends before ${wanted()}`);
    return read(word) ?? this.refuse(`expected ${wanted()}, but found ${quote(word)}`);
  }

  end(after: string): void {
    const word = this.next();
    if (word !== undefined)
      this.refuse(`expected nothing after ${after}, but found ${quote(word)}`);
  }

  private next(): string | undefined {
    const match = this.pattern.exec(this.text);
    if (match) this.wordStart = match.index;
    return match?.[0];
  }

  private refuse(cause: string): never {
    const line = this.text.slice(0, this.wordStart).split(/\r\n|\r|\n/).length;
    throw new Misread(`line ${line}: ${cause}`);
  }
}
