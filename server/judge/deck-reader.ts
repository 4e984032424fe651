import type { Result } from '../../shared/engine/result.ts';
import { parseDeck, type Deck } from '../../shared/games/towers/deck.ts';
import { DECK_SIZE, type Rules } from '../../shared/games/towers/rules.ts';

/** Finds the deck at the start of a bot's output, without waiting for a newline. */
export class DeckReader {
  private text = '';

  constructor(private readonly rules: Rules) {}

  /** Null until the deck is complete or plainly wrong. `rest` is what came after it. */
  push(chunk: string): { deck: Result<Deck>; rest: string } | null {
    const text = this.text + chunk;
    const words: string[] = [];
    let end = 0;
    // A C program that writes its 16 bytes from a string may end them with a NUL.
    for (const match of text.matchAll(/[^\s\0]+/g)) {
      end = match.index + match[0].length;
      if (words.push(match[0]) === DECK_SIZE) break;
    }
    const deck = parseDeck({ cards: words }, this.rules);
    if (deck.ok || deck.error.code !== 'ERR_DECK_SIZE') return { deck, rest: text.slice(end) };
    this.text = words.join(' ') + (end < text.length ? ' ' : '');
    return null;
  }
}
