import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refused, valueOf } from '../../testing/results.ts';
import { BUILDS } from './builds.ts';
import { parseLoadout } from './loadout.ts';
import { CLASSIC, DUEL, PRESETS } from './rules.ts';
import { build, ORC, plain } from './testing/battles.ts';

test('a name, a trait and unspent stats may be left out', () => {
  const raw = { class: 'orc', temperament: 'wary', stats: { might: 5 } };
  expect(valueOf(parseLoadout(raw, DUEL))).toEqual(build('wary', 'orc', 0, 5, 0));
  expect(valueOf(parseLoadout({ class: 'orc' }, CLASSIC))).toEqual(plain('orc'));
});

test('text is trimmed, and counted in characters', () => {
  const name = '🐉'.repeat(20);
  expect(valueOf(parseLoadout({ ...ORC, name: ` ${name} ` }, DUEL)).name).toBe(name);
});

test.each([
  [{ speed: 1 }, 'ERR_BAD_REQUEST', "unknown field 'speed'"],
  [{ name: 7 }, 'ERR_BAD_REQUEST', 'a name must be text'],
  [{ name: 'x'.repeat(21) }, 'ERR_BAD_REQUEST', 'name is longer than 20'],
  [{ trait: 'x'.repeat(41) }, 'ERR_BAD_REQUEST', 'trait is longer than 40'],
  [{ name: 'a\u202eb' }, 'ERR_BAD_REQUEST', "'a\\u202eb' has a control character"],
  [{ trait: 'a\nb' }, 'ERR_BAD_REQUEST', 'control character'],
  [{ class: 'elf' }, 'ERR_CLASS', "no class 'elf'; choose from warrior, orc, magician"],
  [{ class: undefined }, 'ERR_CLASS', 'needs a class'],
  [{ temperament: 'calm' }, 'ERR_TEMPERAMENT', "no temperament 'calm'"],
  [{ stats: [2, 3, 0] }, 'ERR_BAD_REQUEST', 'stats must be { vitality, might, agility }'],
  [{ stats: { might: 5, luck: 0 } }, 'ERR_BAD_REQUEST', "unknown field 'luck'"],
  [{ stats: { might: 4 } }, 'ERR_STAT_POINTS', 'exactly 5 stat points, not 4'],
  [{ stats: { might: 4, agility: 2 } }, 'ERR_STAT_POINTS', 'not 6'],
  [{ stats: { vitality: -1, might: 5, agility: 1 } }, 'ERR_STAT_POINTS', 'vitality must be'],
  [{ stats: { might: 2.5, agility: 2.5 } }, 'ERR_STAT_POINTS', 'might must be a whole number'],
  [{ stats: { might: '5' } }, 'ERR_STAT_POINTS', 'might must be a whole number'],
])('%j is refused with %s', (changes, code, words) => {
  expect(parseLoadout({ ...ORC, ...changes }, DUEL)).toEqual(refused(code, words));
});

test('classic rules refuse what only a duel has', () => {
  expect(parseLoadout(ORC, CLASSIC)).toEqual(
    refused('ERR_BAD_REQUEST', "unknown field 'temperament'; a classic fighter must be"),
  );
});

test.each([
  ['duel', 189],
  ['classic', 3],
])(
  'each of the %s builds, with any name, is valid, and parsing it again changes nothing',
  (edition, count) => {
    const anyText = fc.string({ unit: 'grapheme', maxLength: 4 });
    expect(new Set(BUILDS[edition].map((each) => JSON.stringify(each))).size).toBe(count);
    fc.assert(
      fc.property(fc.constantFrom(...BUILDS[edition]), anyText, anyText, (each, name, trait) => {
        const loadout = valueOf(parseLoadout({ ...each, name, trait }, PRESETS[edition]));
        expect(valueOf(parseLoadout(loadout, PRESETS[edition]))).toEqual(loadout);
      }),
    );
  },
);

test('an invisible name counts as empty', () => {
  const named = (name) => parseLoadout({ class: 'orc', name }, CLASSIC);
  expect(named('\u3164\u200b')).toEqual(named(''));
  expect(named('').ok).toBe(true);
});
