import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playerName } from '../../../../shared/protocol/schemas/fields.ts';
import type { MemberStanding, Night, Season } from '../../../../shared/protocol/season.ts';
import type { MemberRecord } from '../../../store/season-record.ts';
import { planImport } from './plan-import.ts';
import { readRoster, type RosterRow } from './read-roster.ts';
import { seasonCsv } from './standings-csv.ts';

const member = (id: string, name: string, rest: Partial<MemberRecord> = {}): MemberRecord => ({
  ...{ id, name, team: null, card: 'card', playerIds: [], formerPlayerIds: [] },
  ...{ mergedIds: [], formerNames: [], ...rest },
});

const rowsOf = (...rows: [name: string, team?: string | null, id?: string | null][]): RosterRow[] =>
  rows.map(([name, team = null, memberId = null], index) => ({
    row: index + 1,
    name,
    team,
    memberId,
  }));

const MEMBERS = [
  member('a', 'Ada', { team: 'Red Foxes', mergedIds: ['m'], formerNames: ['Addie'] }),
  member('b', 'Bob'),
  member('d', 'Deleted player', { card: null, formerNames: ['Dee'] }),
];

test.each([
  ['ADA', null, null],
  ['\u0410da', 'redfoxes', null],
  ['Addie', null, '2027-114'],
  ['Addie', null, 'm'],
  ['Dee', 'Blue', 'd'],
])('%s of team %s with id %s is a member already', (...row) => {
  expect(planImport(MEMBERS, rowsOf(row))).toMatchObject({
    added: [],
    updated: [],
    skipped: [{ cause: 'member' }],
  });
});

test('an id renames, a team moves, and teams keep their first spelling', () => {
  const rows = rowsOf(['Ada B', null, 'a'], ['bob', 'RED FOXES'], ['Dee', 'Blue'], ['Cy', 'blue']);
  expect(planImport(MEMBERS, rows)).toEqual({
    added: [
      { row: 3, memberId: null, name: 'Dee', team: 'Blue' },
      { row: 4, memberId: null, name: 'Cy', team: 'Blue' },
    ],
    updated: [
      {
        row: 1,
        memberId: 'a',
        name: 'Ada B',
        team: 'Red Foxes',
        before: { name: 'Ada', team: 'Red Foxes' },
      },
      {
        row: 2,
        memberId: 'b',
        name: 'Bob',
        team: 'Red Foxes',
        before: { name: 'Bob', team: null },
      },
    ],
    skipped: [],
  });
});

test('a skipped row says why', () => {
  const long = 'x'.repeat(32);
  const rows = rowsOf(['Cy'], ['cy'], ['', 'Red'], [long], ['Di', long], ['Bob', null, 'a']);
  expect(planImport(MEMBERS, rows).skipped.map(({ reason }) => reason)).toEqual([
    'Row 1 has this person too. If they are two people, give them different names.',
    'This row has no name.',
    'The name must have at most 31 characters.',
    'The team must have at most 31 characters.',
    'Another member has this name.',
  ]);
});

test('a full season takes its own roster again, but nobody new', () => {
  const full = Array.from({ length: 500 }, (_, index) => member(`${index}`, `Kid ${index}`));
  const rows = rowsOf(...full.map(({ name }): [string] => [name]));
  expect(planImport(full, rows).skipped).toHaveLength(500);
  expect(() => planImport(full, rowsOf(['Ada']))).toThrow('501 members');
});

test('importing twice adds nobody twice, and every row is accounted for', () => {
  const row = fc.tuple(
    fc.constantFrom('Ada', 'ada', 'Addie', 'Bob', 'Bill', 'BiII', 'biii', 'Dee', 'House bot', ''),
    fc.constantFrom(null, 'Red', 'red', 'Blue'),
    fc.constantFrom(null, null, 'a', 'b', 'd', 'm', 'school'),
  );
  fc.assert(
    fc.property(fc.array(row), (list) => {
      const rows = rowsOf(...list);
      const { added, updated, skipped } = planImport(MEMBERS, rows);
      expect(added.length + updated.length + skipped.length).toBe(rows.length);
      const after = [
        ...MEMBERS.map((old) => {
          const { name, team } = updated.find(({ memberId }) => memberId === old.id) ?? old;
          return { ...old, name, team, formerNames: [...old.formerNames, old.name] };
        }),
        ...added.map(({ row, name, team }) => member(`new${row}`, name, { team })),
      ];
      expect(planImport(after, rows).added).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

function seasonOf(members: MemberRecord[], nightName: string): Season {
  const standings = members.map(({ id, name, team, card }, index): MemberStanding => ({
    ...{ memberId: id, name, team, points: 3, rank: index + 1, ranks: [], playerId: null },
    deleted: card === null,
    results: index === 0 ? [{ tournamentId: 'n2', place: 1, points: 3, counted: true }] : [],
  }));
  const tournaments = [
    { id: 'n1', name: 'Cancelled', counts: false },
    { id: 'n2', name: nightName, counts: true },
  ] as Night[];
  return { standings, tournaments } as Season;
}

test('the export has a column for each night that counts, and names stay text', () => {
  const members = [member('a', '=1+1', { team: '@Red' }), member('b', 'Novak, "J"')];
  expect(seasonCsv(seasonOf(members, 'Opening')).split('\r\n')).toEqual([
    '\ufeffRank,Member id,Name,Team,Points,"Night 1: Opening"',
    `1,a,"'=1+1","'@Red",3,3`,
    '2,b,"Novak, ""J""",,3,',
    '',
  ]);
});

test('importing the export changes nothing', async () => {
  const text = fc
    .string({
      unit: fc.constantFrom(...'=+-@＝\'",;| \u00a0\u200b/a陳', 'Name', 'Team', '#N/A'),
      maxLength: 5,
    })
    .map((each) => each.trim())
    .filter((each) => playerName.safeParse(each).success);
  const people = fc.array(fc.tuple(text, fc.option(text)));
  await fc.assert(
    fc.asyncProperty(people, text, async (list, nightName) => {
      const members = [
        ...list.map(([name, team], index) => member(`id${index}`, name, { team })),
        ...MEMBERS,
      ];
      const { rows } = await readRoster(Buffer.from(seasonCsv(seasonOf(members, nightName))));
      const { skipped } = planImport(members, rows);
      expect(skipped.map(({ cause }) => cause)).toEqual(members.map(() => 'member'));
    }),
    { seed: 1, numRuns: 200 },
  );
});
