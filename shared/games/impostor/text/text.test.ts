import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refused, valueOf } from '../../../testing/results.ts';
import { RUN } from '../testing/runs.ts';
import { narrate } from './narrate.ts';
import { readRun } from './read-run.ts';

const outputOf = (text) => [...narrate(valueOf(readRun(text)))].join('');

const introduction = (name, colour, hat, role, route) =>
  `Player ${name} with color ${colour}, hat ${hat} and role ${role} has entered the game.\nPlayer's locations: ${route} \n`;
const turn = (who, place, result) =>
  `${who} went to location (${place}).\n${who}'s output:\n${result}\n`;

test('a run prints its opening and its cycles', () => {
  expect(outputOf(RUN)).toBe(
    [
      'Game Skiff has just started!\n\tGame options:\nKill Range: 2\nNumber of crewmates: 3\n\n\tCrewmates:\n',
      introduction('Ada', 'Red', 'Cap', 'Rotator', '(9,9) (1,1)'),
      introduction('Ben', 'Blue', 'None', 'Decoder', '(2,0)'),
      introduction('Cy', 'Lime', 'Fez', 'Invertor', '(0,9) (2,1) (-4,0)'),
      '\n\tImpostor:\n',
      introduction('Zed', 'Black', 'Hood', 'Impostor', '(0,0)'),
      'Cycle 1 of game!\n',
      turn('Crewmate Ada', '1,1', '21 11\n22 12'),
      turn('Crewmate Ben', '2,0', '37'),
      turn('Crewmate Cy', '2,1', '2 1 4 3'),
      turn('Impostor Zed', '0,0', 'Impostor Zed has just killed crewmate Ben from distance 2.'),
      '\nCycle 2 of game!\n',
      turn('Crewmate Ada', '9,9', '11'),
      'Crewmate Ben is dead.\n',
      turn('Crewmate Cy', '-4,0', '9 8 7'),
      turn('Impostor Zed', '0,0', "Impostor Zed couldn't kill anybody."),
      '\nCycle 3 of game!\n',
      turn('Crewmate Ada', '1,1', '11'),
      'Crewmate Ben is dead.\n',
      turn('Crewmate Cy', '0,9', '5'),
      turn('Impostor Zed', '0,0', 'Impostor Zed has just killed crewmate Ada from distance 2.'),
      '\n',
    ].join(''),
  );
});

test('any white space separates words, and a role may be given by number', () => {
  expect(outputOf(RUN.replace(/\s/g, ' \r\n\t'))).toBe(outputOf(RUN));
  expect(outputOf(RUN.replace('Decoder', '1').replace('Impostor', 'IMPOSTOR'))).toBe(outputOf(RUN));
});

test('inputs left over after the last cycle are ignored with a warning', () => {
  const text = RUN.replace('\n3\n', '\n2\n');
  expect(outputOf(text)).toBe(outputOf(RUN).split('Cycle 3')[0]);
  expect(valueOf(readRun(text)).notes).toEqual([
    "line 9: ignored everything from '1' on, which comes after cycle 2, the last",
  ]);
  expect(valueOf(readRun(RUN)).notes).toEqual([]);
});

test('a game with no cycle count prints its opening alone', () => {
  const text = `${RUN.split('\n3\n')[0]}\n`;
  expect(outputOf(text)).toBe(outputOf(RUN).split('Cycle 1')[0]);
  expect(valueOf(readRun(text)).notes).toEqual([]);
});

test('a sum of the longest numbers is exact', () => {
  const text = `G 0 1 A c h 1 (5,5) Decoder Z c h 1 (0,0) 3 1 ${'9'.repeat(100_000)}_1`;
  expect(outputOf(text)).toContain(`\n1${'0'.repeat(100_000)}\n`);
});

test('distances are exact at any size', () => {
  const far = 10n ** 30n;
  const text = `G ${far + 1n} 2 A c h 1 (${far},0) 1 B c h 1 (${far},1) 1 Z c h 1 (0,0) 3 1 0 0`;
  expect(outputOf(text)).toContain(`killed crewmate A from distance ${far}.`);
});

test.each([
  [
    'Skiff 2',
    'Skiff two',
    "line 1: expected the kill range (a whole number from 0), but found 'two'",
  ],
  ['(1,1)', '(1, 1)', "line 2: expected point 2 of crewmate 1 'Ada'"],
  ['None 1', 'None 0', "line 3: expected the point count of crewmate 2 'Ben'"],
  ['Invertor', 'Impostor', "line 4: expected the role of crewmate 3 'Cy'"],
  ['Impostor', 'Decoder', 'line 5: expected the role of the impostor'],
  ['12_-5', '12__5', "line 7: expected the string of Decoder 'Ben' in cycle 1"],
  [
    '1_1 1 5',
    '1_1 999999999999 5',
    "line 9: the text ends before item 2 of Invertor 'Cy' in cycle 3",
  ],
  ['\n3\n', '\nthree\n', 'line 6: expected the cycle count'],
  ['12_-5', `12_-${'5'.repeat(100_001)}`, 'line 7: a number has at most 100000 digits'],
  ['(1,1)', `(1,${'1'.repeat(100_001)})`, 'line 2: a number has at most 100000 digits'],
  ['Skiff 2', `Skiff ${'2'.repeat(100_001)}`, 'line 1: a number has at most 100000 digits'],
  [RUN, '', 'line 1: the text ends before the name of the game'],
])('error %# names its line', (from, to, words) => {
  expect(readRun(RUN.replace(from, to))).toEqual(refused('ERR_BAD_REQUEST', words));
});

test('damaged text gives a run that prints, or a short and harmless error with a line', () => {
  const fragment = fc.oneof(
    fc.constantFrom('', '\n', '-', '_', '\u202e', '\x1b', '9'.repeat(14)),
    fc.string({ maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(RUN.length), fc.nat(4), fragment), {
    minLength: 1,
    maxLength: 3,
  });
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.noBias(edits), (cuts) => {
      const run = readRun(
        cuts.reduce(
          (text, [at, length, patch]) => text.slice(0, at) + patch + text.slice(at + length),
          RUN,
        ),
      );
      outcomes.add(run.ok);
      if (run.ok) {
        // A damaged size can make the output endless.
        const pieces = narrate(run.value);
        expect(Array.from({ length: 200 }, () => pieces.next().value).join('')).toContain(
          '\tImpostor:\n',
        );
      } else expect(run.error.message).toMatch(/^line \d+: [^\p{Cc}\u202e]{1,500}$/u);
    }),
    { numRuns: 1000 },
  );
  expect(outcomes.size).toBe(2);
});
