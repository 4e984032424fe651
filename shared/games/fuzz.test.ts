import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readReplay, verifyReplay } from '../engine/replay.ts';
import { decodeText } from '../text/decode.ts';
import { readItemTable } from './armies/item-table.ts';
import { ITEMS } from './armies/items.ts';
import { parseLoadout } from './armies/loadout.ts';
import { CLASSIC } from './armies/rules.ts';
import { games } from './registry.ts';
import { parseDeck } from './towers/deck.ts';
import { STANDARD } from './towers/rules.ts';

const FRAGMENTS = [
  '',
  '\0',
  '\n',
  '\r',
  '"',
  ',',
  '[',
  '}',
  '-1',
  '1e999',
  'null',
  '__proto__',
  '\ufeff',
  '\u202e',
  '9'.repeat(30),
];

/** A valid file with a few pieces cut, repeated or replaced. It reaches more code than noise. */
const damagedBytes = (text) =>
  fc
    .array(
      fc.tuple(
        fc.nat(),
        fc.nat(12),
        fc.oneof(fc.constantFrom(...FRAGMENTS), fc.uint8Array({ maxLength: 4 }), fc.nat(40)),
      ),
      { minLength: 1, maxLength: 4 },
    )
    .map((edits) =>
      edits.reduce((bytes, [place, length, patch]) => {
        const at = place % (bytes.length + 1);
        const piece = bytes.subarray(at, at + length);
        const put = typeof patch === 'number' ? Array(patch).fill(piece) : [Buffer.from(patch)];
        return Buffer.concat([bytes.subarray(0, at), ...put, bytes.subarray(at + length)]);
      }, Buffer.from(text)),
    );

/** Valid JSON with one value, at any depth, replaced. */
const damagedJson = (text) =>
  fc
    .tuple(fc.nat(text.split(/[,[{]/).length), fc.jsonValue({ maxDepth: 2 }))
    .map(([target, patch]) => {
      let count = 0;
      return Buffer.from(
        JSON.stringify(JSON.parse(text), (_, value) => (count++ === target ? patch : value)),
      );
    });

function playWith(items) {
  const [game] = games.current;
  const rules = game.parseRules({ items });
  return rules.ok ? parseLoadout(`A ${items[0].name}`, rules.value) : rules;
}

const REPLAY = readFileSync(new URL('./armies/released/v1-battle.json', import.meta.url), 'utf8');
const CAMPAIGN = readFileSync(
  new URL('./armies/campaign/released/v1-blitz.json', import.meta.url),
  'utf8',
);
const TABLE = JSON.stringify(ITEMS);
const then = (result, next) => (result.ok ? next(result.value) : result);
const verify = (text) => then(readReplay(text), (replay) => verifyReplay(replay, games));

test.each([
  [
    'army text',
    damagedBytes('# Mine\n2\nNiko gloves wand\n"Odin", fireball\n'),
    (text) => parseLoadout(text, CLASSIC),
  ],
  ['deck text', damagedBytes('9 5 6 3 7 4 C 8\n'), (text) => parseDeck(text, STANDARD)],
  [
    'an item table',
    fc.oneof(damagedBytes(TABLE), damagedJson(TABLE)),
    (text) => then(readItemTable(text), playWith),
  ],
  ['a replay file', fc.oneof(damagedBytes(REPLAY), damagedJson(REPLAY)), verify],
  ['a replay file with decisions', fc.oneof(damagedBytes(CAMPAIGN), damagedJson(CAMPAIGN)), verify],
])('%s, however damaged, gives a value or a short and harmless error', (_, files, read) => {
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.noBias(files), (bytes) => {
      const result = then(decodeText(bytes), read);
      outcomes.add(result.ok);
      if (result.ok) return;
      expect(result.error.code).toMatch(/^ERR_[A-Z_]+$/);
      expect(result.error.message).toMatch(/^[^\p{Cc}\u202e]{1,500}$/u);
    }),
    { numRuns: 3000 },
  );
  expect(outcomes.size).toBe(2);
});
