import { describe, expect, test } from 'vitest';
import { problemOf, problemsIn, reusedKeys } from './problems.ts';

const ROUNDS = '{count, plural, one {# round} other {# rounds}}';
const BUILD = '{kind, select, army {Build an army} other {Build a deck}}';

test.each([
  ['{name} wins', '{name} побеждает', 'ru'],
  [ROUNDS, '{count, plural, one {# раунд} few {# раунда} many {# раундов} other {# раунда}}', 'ru'],
  [ROUNDS, '{count, plural, one {# kolo} few {# kolá} other {# kôl}}', 'sk'],
  [ROUNDS, '{count} 回合', 'zh-Hant'],
  ['{max} units', '{max, plural, one {# unitate} few {# unități} other {# de unități}}', 'ro'],
  ['<0>{a}</0> beat <1>{b}</1>', '<1>{b}</1> 輸給 <0>{a}</0>', 'zh-Hant'],
])('"%s" may become "%s"', (english, translation, language) => {
  expect(problemOf(english, translation, language)).toBeNull();
});

test.each([
  ['Ready', ' ', 'not translated'],
  ['{name} wins', '{имя} побеждает', 'should be name'],
  ['{name} wins', 'Победа', 'are none, and should be name'],
  ['{name} wins', '{name побеждает', 'not valid ICU'],
  ['{name} wins', "'{name}' побеждает", 'should be name'],
  ['<0>{name}</0> wins', '{name} побеждает', 'tags'],
  ['<0>A</0> <1>B</1>', '<0>А <1></0>Б</1>', 'nested'],
  [ROUNDS, '{count, plural, one {# раунд} other {# раундов}}', 'lacks the cases few many'],
  [BUILD, '{kind, select, armie {Собери армию} other {Собери колоду}}', 'lacks the cases army'],
])('"%s" may not become "%s"', (english, translation, problem) => {
  expect(problemOf(english, translation, 'ru')).toContain(problem);
});

describe('a catalogue', () => {
  const ready = { message: 'Ready', origin: [['client/A.tsx', 3]] };
  const translated = { ...ready, translation: 'Готово', origin: [['client/A.tsx']] };

  test('passes if it agrees with the code', () => {
    expect(problemsIn({ ready }, { ready: translated }, 'ru')).toEqual([]);
  });

  test.each([
    ['lacks a message', { ready }, {}, 'npm run translations'],
    ['keeps one that is gone', {}, { ready: translated }, 'npm run translations'],
    ['names another file', { ready }, { ready: { ...translated, origin: [['B']] } }, 'npm run'],
    ['is fuzzy', { ready }, { ready: { ...translated, extra: { flags: ['fuzzy'] } } }, 'fuzzy'],
  ])('fails if it %s', (_, source, catalogue, problem) => {
    expect(problemsIn(source, catalogue, 'ru')).toEqual([expect.stringContaining(problem)]);
  });
});

test('a key may not have two messages, and a context may', () => {
  const contexts = ['match.full', 'match.full', 'item', 'item'];
  expect(reusedKeys({ ...contexts.map((context) => ({ context })) })).toEqual([
    'the key match.full has more than one message',
  ]);
});
