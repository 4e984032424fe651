import { expect, test } from 'vitest';
import { CLASSIC } from './rules.ts';
import { army } from './testing/armies.ts';
import { writeTranscript } from './transcript.ts';

const armies = [army('Eva axe'), army('Max spear shield', 'Zoe slingshot')];

const listing = `Army 1
    Unit: 0
    Name: Eva
    HP: 100
    Item 1: axe,10,2,2,1,1

Army 2
    Unit: 0
    Name: Max
    HP: 100
    Item 1: spear,6,1,1,1,1
    Item 2: shield,2,6,1,0,0

    Unit: 1
    Name: Zoe
    HP: 100
    Item 1: slingshot,2,0,2,2,1
`;

test('N = 0 gives the listing without its last blank line', () => {
  expect(writeTranscript(armies, CLASSIC, 0)).toBe(listing);
});

test('a round keeps its padding and trailing spaces, and an unfinished battle has no verdict', () => {
  const round = [
    'Round 1',
    '1: Eva,100 ',
    '2: Max,100 Zoe,100 ',
    '1,Eva,axe:           [Max,3] [Zoe,10] ',
    '2,Max,spear:         [Eva,4] ',
    '2,Max,shield:        [Eva,1] ',
    '2,Zoe,slingshot:     [Eva,1] ',
    '1: Eva,94 ',
    '2: Max,97 Zoe,90 ',
  ];
  expect(writeTranscript(armies, CLASSIC, 1)).toBe(`${listing}\n${round.join('\n')}\n\n`);
});

test.each([
  ['A sword', 'B dagger', '1: A,76 \n2: \n\nWINNER: 1\n'],
  ['A dagger', 'B sword', '1: \n2: B,76 \n\nWINNER: 2\n'],
  ['A dagger', 'B dagger', '1: \n2: \n\nNO WINNER\n'],
])('%s against %s ends in its verdict', (a, b, ending) => {
  expect(writeTranscript([army(a), army(b)], CLASSIC).slice(-ending.length)).toBe(ending);
});

test('the verdict shows when the battle ends in exactly N rounds', () => {
  const duel = [army('A sword'), army('B dagger')];
  expect(writeTranscript(duel, CLASSIC, 12)).toContain('WINNER: 1');
  expect(writeTranscript(duel, CLASSIC, 11)).not.toContain('WINNER');
});

test('a label is padded by characters, and a long one is left whole', () => {
  const text = writeTranscript([army('😀 sword'), army('Bartholomew-the-Bold sword')], CLASSIC, 1);
  expect(text).toContain(`1,😀,sword:${' '.repeat(11)}[`);
  expect(writeTranscript([army('Z\u030c axe'), army('B axe')], CLASSIC, 1)).toContain(
    `axe:${' '.repeat(13)}[B`,
  );
  expect(text).toContain('2,Bartholomew-the-Bold,sword:[😀,7] ');
});
