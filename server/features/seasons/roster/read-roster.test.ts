import { strToU8, unzipSync, zipSync } from 'fflate';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import writeXlsxFile, { type SheetData } from 'write-excel-file/node';
import { RequestError } from '../../../lib/request-error.ts';
import { readRoster, type RosterRow } from './read-roster.ts';
import { readWorkbook } from './read-workbook.ts';

const listed = (rows: RosterRow[]): string[] =>
  rows.map(({ name, team }) => (team ? `${name} (${team})` : name));
const read = async (text: string): Promise<string[]> =>
  listed((await readRoster(strToU8(text))).rows);
const refusal = (code: string, words: string): object => ({
  info: { code, message: expect.stringContaining(words) as string },
});

const CLUB = ['Ján Novák (Red)', 'Eva Malá (Blue)'];

describe('text', () => {
  test.each([
    'Name,Team\nJán Novák,Red\nEva Malá,Blue',
    '\ufeffTEAM;name\r\nRed;Ján Novák\r\nBlue;Eva Malá\r\n;\r\n',
    'sep=|\rName|Team\rJán Novák|Red\rEva Malá|Blue',
    'Chess, Tuesdays\nMembers\n\n;Name;;Team\n;Ján Novák;;Red\n;;;\n;Eva Malá;;Blue\n;Total: 2;;',
    'No.,First name,Last name,Email,Team\n1,Ján,Novák,j@x.sk,Red\n2,Eva,Malá,,Blue\n3,,,,',
    ' Student name , Team \n Ján\u00a0 Nova\u0301k , "Red"\nEva Malá,Blue',
    'Name,Surname,Team\nJán Novák,Novák,Red\nName,Surname,Team\nEva,Malá,Blue',
    'Time,What is your name?,Which team are you on?\n9:00,Ján Novák,Red\n9:05,Eva Malá,Blue',
    '| Name | Team |\n|---|---|\n| Ján Novák | Red |\n| Eva Malá | Blue |',
    'Name,First,Second,Team\nJán Novák,3,1,Red\nEva Malá,0,2,Blue',
    'Player,First,Last,Team\nJán Novák,1.9.2026,8.9.2026,Red\nEva Malá,1.9.2026,,Blue',
    'Vorname;Name;Team\nJán;Novák;Red\nEva;Malá;Blue',
    'Player,Team\nJán Novák,Red\nEva Malá,Blue',
    'P. č.;Priezvisko;Meno;Tím\n1.;Novák;Ján;Red\n2.;Malá;Eva;Blue',
    'Nume;Prenume;Echipă\nNovák;Ján;Red\nMalá;Eva;Blue',
    '№\tФ.И.О.\tКоманда\n1\tJán Novák\tRed\n2\tEva Malá\tBlue',
    '姓名 Name,隊伍 Team\nJán Novák,Red\nEva Malá,Blue',
    'Ján Novák\tRed\nEva Malá\tBlue\n',
    'Members\n1\tJán Novák\tRed\n2\tEva Malá\tBlue',
  ])('%j is the same roster', async (text) => {
    expect(await read(text)).toEqual(CLUB);
  });

  test.each([
    ['Ada\nBob\n\nCy', ['Ada', 'Bob', 'Cy']],
    ['1. Ada\n2) Bob', ['Ada', 'Bob']],
    ['Ada\nPlayer\nCy', ['Ada', 'Player', 'Cy']],
    ['Name\nNovak, Jan\nMala, Eva', ['Novak, Jan', 'Mala, Eva']],
    ['"Novak, Jan"\n"Mala, Eva"', ['Novak, Jan', 'Mala, Eva']],
    ['Name;Team\nNovak, Jan, Jr;Red', ['Novak, Jan, Jr (Red)']],
    ['Ada\tTeam A\nBob\tTeam A\nCy\t-', ['Ada (Team A)', 'Bob (Team A)', 'Cy']],
    ['Ada,Red\nBob,Red', ['Ada (Red)', 'Bob (Red)']],
    ['名,姓\n小明,陳\nAmy,Lin', ['陳小明', 'Amy Lin']],
  ])('%j is %j', async (text, names) => {
    expect(await read(text)).toEqual(names);
  });

  test.each([
    ['Novak, Jan\nMala, Eva', "row 1 has ',' in 'Novak, Jan'"],
    ['Novak, Jan\nMala, Jan\nKral, Jan', "row 1 has ',' in 'Novak, Jan'"],
    ['Ada, Bob, Cy', 'one person a row'],
    ['Ada\nNovak, Jan\nCy', "row 2 has ','"],
    ['Ada Byron\nBob Ray|TV\nCy Young', "row 2 has '|'"],
    ['Name,Team\nNovak, Jan,Red', 'row 2 has more cells'],
    ['Jan\tNovak\nEva\tMala', "'First name' and 'Last name'"],
    ['Red Foxes\tAda Byron\nRed Foxes\tBob Ray', 'add a first row with headings'],
    ['Chess club\nAda\nBob', "row 1, 'Chess club', may be a title"],
    ['Tuesdays\n\nAda\nBob', "row 1, 'Tuesdays', may be a title"],
    ['Ada\nReserves:\nBob', "row 2, 'Reserves:', may be a title"],
    ['Kid;Team\nAda Byron;Red', "head that column 'Name'"],
    ['Name of the kid\nAda\nBob', 'may be a title or a heading'],
    ['Name,,Team\nAda,Byron,Red', "the column after 'Name' has no heading"],
    ['Name\tAda\tBob\nTeam\tRed\tBlue', "row 2 has the heading 'Team'"],
    ['Name,Team\nAda,Red\n\nName,Phone\nCoach,123', "row 4 has the heading 'Name'"],
    ['Ada\nBob\nMeno\nCy', 'the rows above it may be people'],
    ['Name,Age\nAda,9\nTotal,1\nBring a pen,', "row 3, 'Total', looks like the end"],
    ['Name,Name\nAda,Bob', 'rename or remove one'],
    ['Name\nAda\n"Bob\nCy', 'row 3 has a cell that starts with a double quote'],
    ['Name,Team\n', 'no names'],
    ['', 'no names'],
    ['%PDF-1.7', 'a PDF'],
    ['<html><table>', 'a web page'],
  ])('%j is refused', async (text, words) => {
    await expect(read(text)).rejects.toMatchObject(refusal('ERR_BAD_REQUEST', words));
  });

  test('a row has the number of its line', async () => {
    const { rows } = await readRoster(strToU8('sep=,\nName,Notes\n\nAda,"a\nb"\nBob,'));
    expect(rows.map(({ row }) => row)).toEqual([4, 6]);
  });

  test('500 names are read, and more are refused', async () => {
    expect(await read('Ada\n'.repeat(500))).toHaveLength(500);
    for (const count of [501, 250_000]) {
      await expect(read('Ada\n'.repeat(count))).rejects.toMatchObject(
        refusal('ERR_TOO_LARGE', 'at most 500'),
      );
    }
  });

  test('any text gives rows in order, or a refusal', async () => {
    const part = fc.constantFrom(...'Name Team Player Ada 1 sep= , ; " : \t \n \r'.split(' '), ' ');
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: part, maxLength: 20 }), async (text) => {
        const isSound = await readRoster(strToU8(text)).then(
          ({ rows }) => rows.every(({ row }, index) => row > (rows[index - 1]?.row ?? 0)),
          (error) => error instanceof RequestError,
        );
        expect(isSound).toBe(true);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('encodings', () => {
  const windows1250 = Buffer.from('Meno\n\x8atefan \xc8ech', 'latin1');

  test('UTF-16 needs no encoding, and a code page does', async () => {
    const { rows } = await readRoster(Buffer.from('\ufeffИмя\r\nИван', 'utf16le'));
    expect(listed(rows)).toEqual(['Иван']);
    await expect(readRoster(windows1250)).rejects.toMatchObject(refusal('ERR_ENCODING', 'UTF-8'));
  });

  test('the encoding that was named or detected is used and reported', async () => {
    expect(await readRoster(windows1250, 'cp1250')).toMatchObject({
      rows: [{ name: 'Štefan Čech' }],
      encoding: 'windows-1250',
    });
    const russian = 'Иван Петров\nМария Иванова\nСергей Новиков\nНаталья Павлова';
    const windows1251 = Uint8Array.from(russian, (letter) =>
      letter < 'А' ? letter.charCodeAt(0) : letter.charCodeAt(0) - 0x350,
    );
    const { rows, encoding } = await readRoster(windows1251, 'detect');
    expect([listed(rows).join('\n'), encoding]).toEqual([russian, 'windows-1251']);
  });

  test.each(['utf-8', 'klingon'])('%s does not fit, and is refused', async (encoding) => {
    await expect(readRoster(windows1250, encoding)).rejects.toMatchObject(
      refusal('ERR_ENCODING', encoding),
    );
  });
});

describe('workbooks', () => {
  const workbook = (...sheets: SheetData[]): Promise<Buffer> =>
    writeXlsxFile(sheets.map((data) => ({ data }))).toBuffer();

  /** For what the writer cannot write. */
  async function withRows(rows: string): Promise<Uint8Array> {
    const sheet = strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
    return zipSync({ ...unzipSync(await workbook([])), 'xl/worksheets/sheet1.xml': sheet });
  }

  test('the roster is found behind an empty sheet, notes and a merged title', async () => {
    const born = { value: new Date(0), format: 'yyyy-mm-dd' };
    const bytes = await workbook(
      [],
      [['Bring a charger']],
      [
        [{ value: 'Autumn', columnSpan: 3 }, null, null],
        [],
        ['Born', 'Team', 'Name'],
        [born, 7, 'Ada'],
      ],
    );
    expect(await readRoster(bytes)).toEqual({
      rows: [{ row: 4, name: 'Ada', team: '7', memberId: null }],
      encoding: null,
    });
  });

  test('a formula gives its value', async () => {
    const bytes = await withRows('<row r="1"><c r="A1" t="str"><f>B9</f><v>Ada</v></c></row>');
    expect(listed(await readWorkbook(bytes))).toEqual(['Ada']);
  });

  test('two rosters, a cut file and other kinds of file are refused', async () => {
    const two = await workbook([['Name'], ['Ada']], [['Name'], ['Bob']]);
    for (const [reading, words] of [
      [() => readWorkbook(two), "'Sheet1' and 'Sheet2'"],
      [() => readWorkbook(two.subarray(0, 900)), 'damaged'],
      [() => readWorkbook(zipSync({ 'content.xml': strToU8('') })), '.ods'],
      [() => readRoster(Buffer.from('d0cf11e0a1b11ae1', 'hex')), 'old .xls'],
      [() => readRoster(Buffer.from('89504e470d0a1a0a', 'hex')), 'a picture'],
    ] as const) {
      await expect(reading()).rejects.toMatchObject(refusal('ERR_BAD_REQUEST', words));
    }
  });

  test('one that unpacks to far more than a roster is refused', async () => {
    await expect(readWorkbook(await withRows(' '.repeat(9_000_000)))).rejects.toMatchObject(
      refusal('ERR_TOO_LARGE', 'unpacks'),
    );
  });

  test('a stray cell in the far corner is refused, and does not exhaust this process', async () => {
    const bytes = await withRows('<row r="90000"><c r="XFD90000"><v>1</v></c></row>');
    await expect(readRoster(bytes)).rejects.toMatchObject(refusal('ERR_TOO_LARGE', 'memory'));
  });
});
