import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHAT_HISTORY, keptMessages } from './chat.ts';

/** Bursts of messages by a few authors, oldest first. */
const conversations = fc
  .array(fc.tuple(fc.constantFrom(...'abcdef'), fc.oneof(fc.constant(1), fc.nat(70))), {
    maxLength: 8,
  })
  .map((bursts) =>
    bursts
      .flatMap(([playerId, length]) => Array(length).fill(playerId))
      .map((playerId, id) => ({ id, playerId })),
  );

test('a room keeps exactly the last fifty messages, whichever one author is left out', () => {
  fc.assert(
    fc.property(conversations, (messages) => {
      const lastWithout = (author) =>
        messages.filter(({ playerId }) => playerId !== author).slice(-CHAT_HISTORY);
      const wanted = new Set([...'abcdef'].flatMap(lastWithout));
      const kept = keptMessages(messages);
      expect(kept).toEqual(messages.filter((message) => wanted.has(message)));
      expect(kept.length).toBeLessThanOrEqual(2 * CHAT_HISTORY);
    }),
  );
});

test('a page that receives messages one by one keeps the same ones as the server', () => {
  fc.assert(
    fc.property(conversations, (messages) => {
      const received = messages.reduce((kept, message) => keptMessages([...kept, message]), []);
      expect(received).toEqual(keptMessages(messages));
    }),
    { numRuns: 30 },
  );
});
