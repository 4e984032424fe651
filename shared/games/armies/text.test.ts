import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refused, valueOf } from '../../testing/results.ts';
import { checkArmy } from './army.ts';
import { CLASSIC } from './rules.ts';
import { anyArmy, army, awkwardName } from './testing/armies.ts';
import { readArmyText, writeArmyText } from './text.ts';

const one = (text) => readArmyText(text, 1, CLASSIC);
const two = (text) => readArmyText(text, 2, CLASSIC);

describe('text as people save it', () => {
  test.each(
    Object.entries({
      clean: '2\nAna wand armor\nŽofia axe\n',
      CRLF: '2\r\nAna wand armor\r\nŽofia axe\r\n',
      CR: '2\rAna wand armor\rŽofia axe',
      BOM: '\ufeff2\nAna wand armor\nŽofia axe',
      'blank lines': '\n\n2\n\nAna wand armor\n \t\nŽofia axe\n\n',
      'tabs and odd spaces': ' 2 \nAna\twand   armor\t\nŽofia\u00a0axe\u3000',
      'letter case': '2\nAna WAND Armor\nŽofia aXe',
      comments: '# mine\n2\n# the front, mostly\nAna wand armor\n#\nŽofia axe\n#end',
      'a comment that lists items': '2\n# try wand aura helmet\nAna wand armor\nŽofia axe',
      'a title': 'My best army\n2\nAna wand armor\nŽofia axe',
      'a header row': 'name,item 1,item 2\n2,,\nAna,wand,armor\nŽofia,axe,',
      semicolons: 'sep=;\n2;;\nAna;wand;armor\n;;\nŽofia;axe;',
      'commas and spaces': '2\nAna, wand, armor\nŽofia , axe',
      'quoted cells': '"2","",""\n"Ana","wand","armor"\n"Žofia"\t"axe"',
      'an empty first column': ',2\n,Ana,wand,armor\n,Žofia,axe',
      'a code fence and a separator line': '```csv\nsep=,\nAna,wand,armor\nŽofia,axe,\n```',
      'comments and no count': '#my wand army\n#1 is the one in front\nAna wand armor\nŽofia axe',
      'a title that names an item': 'The wand army\n2\nAna wand armor\nŽofia axe',
      'no count': 'Ana wand armor\nŽofia axe',
    }),
  )('%s', (_, text) => {
    expect(valueOf(one(text)).armies).toEqual([army('Ana wand armor', 'Žofia axe')]);
  });

  test('each of two armies may have a title, and each title is reported', () => {
    expect(valueOf(two('Red team\n1\nAna wand\nSecond army\n1\nBob axe'))).toEqual({
      armies: [army('Ana wand'), army('Bob axe')],
      notes: ["line 1: took 'Red team' for a title", "line 4: took 'Second army' for a title"].map(
        (message) => expect.objectContaining({ message }),
      ),
    });
  });

  test('a line that is valid as it stands is read as it stands', () => {
    expect(valueOf(one('#1 sword\na,b axe\n7 rock\n"q" wand')).armies).toEqual([
      army('#1 sword', 'a,b axe', '7 rock', '"q" wand'),
    ]);
  });

  test('a comma in a name survives a spreadsheet', () => {
    expect(valueOf(one('a,b;sword;shield\n"c,d",axe,')).armies).toEqual([
      army('a,b sword shield', 'c,d axe'),
    ]);
  });

  test('whatever is written is read back unchanged', () => {
    fc.assert(
      fc.property(anyArmy(awkwardName), anyArmy(awkwardName), (a, b) => {
        expect(valueOf(one(writeArmyText(a)))).toEqual({ armies: [a], notes: [] });
        expect(valueOf(two(writeArmyText(a) + writeArmyText(b)))).toEqual({
          armies: [a, b],
          notes: [],
        });
      }),
    );
  });
});

describe('errors', () => {
  test.each([
    ['', 'ERR_UNIT_COUNT', 'there is no army'],
    ['0\n', 'ERR_UNIT_COUNT', "line 1: an army has 1 to 5 units, not '0'"],
    ['6\nA axe', 'ERR_UNIT_COUNT', "not '6'"],
    ['-1\nA axe', 'ERR_UNIT_COUNT', "not '-1'"],
    ['1.5\nA axe', 'ERR_UNIT_COUNT', "not '1.5'"],
    ['2\nA axe', 'ERR_UNIT_COUNT', 'the count is 2, but 1 unit follows'],
    ['2\nA axe\n#2 swrod', 'ERR_UNIT_COUNT', 'line 3 reads as a comment'],
    ['1\nA axe\nB axe', 'ERR_UNIT_COUNT', "line 3: 'B axe' is beyond the count"],
    ['1\nA axe\nthe end', 'ERR_UNIT_COUNT', 'line 3'],
    ['A axe\n1\nB axe', 'ERR_UNIT_COUNT', "line 1: 'A axe' has no count above it"],
    ['1\nA axe\n1\nB axe', 'ERR_UNIT_COUNT', 'only one army was expected'],
    ['A axe\n'.repeat(6), 'ERR_UNIT_COUNT', 'line 6'],
    ['1\nA', 'ERR_ITEM_COUNT', "line 2: 'A' has no item"],
    ['1\nA rock rock spoon', 'ERR_ITEM_COUNT', 'has 3 items'],
    ['1\n\nA armour', 'ERR_WRONG_ITEM', "line 3: no item 'armour'; did you mean 'armor'?"],
    ['My team\nA axe', 'ERR_WRONG_ITEM', 'a title needs a count line below it'],
    ['#1 sword\n#2 swrod\n#3 axe', 'ERR_WRONG_ITEM', "line 2: no item 'swrod'"],
    ['#1 sword\n#2\n#3 axe', 'ERR_ITEM_COUNT', 'line 2'],
    ['#1 sword\n1\nB axe', 'ERR_UNIT_COUNT', 'line 1'],
    ['A swrod\n1\nB axe', 'ERR_UNIT_COUNT', 'line 1'],
    ['A,swrod', 'ERR_WRONG_ITEM', "did you mean 'sword'?"],
    ['Sir Robin sword', 'ERR_WRONG_ITEM', 'a name is one word'],
    ['A sw\u200bord', 'ERR_WRONG_ITEM', "'sw\\u200bord'"],
    ['A constructor', 'ERR_WRONG_ITEM', 'constructor'],
    ['A axe rock', 'ERR_SLOTS', 'needs 3 slots'],
    ['#1 axe rock\nB axe', 'ERR_SLOTS', 'line 1'],
    [',sword,shield', 'ERR_BAD_REQUEST', 'no name'],
    [`${'x'.repeat(101)} axe`, 'ERR_BAD_REQUEST', 'longer than 100'],
    ['A\u001b[2J axe', 'ERR_BAD_REQUEST', "'A\\u001b[2J' contains a control character"],
    ['#'.repeat(32_001), 'ERR_TOO_LARGE', '32000'],
  ])('case %#', (text, code, words) => {
    expect(one(text)).toEqual(refused(code, words));
  });

  test.each([
    ['1\nA axe', 'ERR_UNIT_COUNT', 'the second army is missing'],
    ['A axe\nB axe', 'ERR_UNIT_COUNT', 'no count above it'],
    ['1\nA axe\nB swords\n1\nC axe', 'ERR_UNIT_COUNT', 'line 3'],
    ['1\nA axe\nB swrod\n1\nC axe', 'ERR_UNIT_COUNT', 'line 3'],
    ['1\nA axe\nB banana sword\n1\nC axe', 'ERR_UNIT_COUNT', 'line 3'],
    ['2\nA axe\n1\nB axe', 'ERR_UNIT_COUNT', 'line 1'],
    ['2\nA axe\nB\n1\nC axe', 'ERR_ITEM_COUNT', 'line 3'],
    ['3\nA spoon\n9\nB axe', 'ERR_WRONG_ITEM', 'line 2'],
    ['2\nA axe axe\nB spoon\n1\nC axe', 'ERR_SLOTS', 'line 2'],
  ])('in two armies come in reading order: %j', (text, code, words) => {
    expect(two(text)).toEqual(refused(code, words));
  });

  test('any text gives a legal army or a typed error', () => {
    const piece = fc.oneof(
      fc.constantFrom('\n', '\n', ' ', ',', ';', '"', '#', '1', '2', 'Ana', ' wand', ' axe'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 14 }), fc.constantFrom(1, 2), (pieces, wanted) => {
        const read = readArmyText(pieces.join(''), wanted, CLASSIC);
        outcomes.add(read.ok);
        if (read.ok)
          expect(read.value.armies.map((each) => checkArmy(each, CLASSIC).ok)).toEqual(
            Array(wanted).fill(true),
          );
        else expect(read.error.code).toMatch(/^ERR_/);
      }),
      { numRuns: 3000 },
    );
    expect(outcomes).toEqual(new Set([true, false]));
  });
});
