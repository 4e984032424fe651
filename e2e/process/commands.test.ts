import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../server/testing/server.ts';
import { games } from '../../shared/games/registry.ts';
import { parseLoadout } from '../../shared/games/armies/loadout.ts';
import { BUDGET, CLASSIC } from '../../shared/games/armies/rules.ts';
import { writeArmyText } from '../../shared/games/armies/text.ts';
import { NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { writeTranscript } from '../../shared/games/armies/transcript.ts';
import { watchImports } from '../support/imports.ts';
import { muster, ROOT } from '../support/muster.ts';

const [left, right] = [NIKO, OLDO].map(writeArmyText);
const printed = (rounds) => ({
  status: 0,
  stdout: writeTranscript([NIKO, OLDO], CLASSIC, rounds),
  stderr: '',
});

function file(contents) {
  const path = join(scratchFolder(), 'file');
  writeFileSync(path, contents);
  return path;
}

describe('muster battle', () => {
  test('reads stdin, one file or a file each, and stops after N rounds', () => {
    const notepad = Buffer.from(`\ufeff${right.slice(2).replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(muster(['battle'], { input: left + right })).toEqual(printed());
    expect(muster(['battle', '0'], { input: left + right })).toEqual(printed(0));
    expect(muster(['battle', file(left + right)])).toEqual(printed());
    expect(muster(['battle', '3', file(left), file(notepad)])).toEqual(printed(3));
  });

  test.each([
    ['9\nA axe', 'ERR_UNIT_COUNT', 'line 1'],
    ['1\nA', 'ERR_ITEM_COUNT', 'line 2'],
    ['1\nA armour', 'ERR_WRONG_ITEM', "line 2: no item 'armour'; did you mean 'armor'?"],
    ['1\nA axe axe', 'ERR_SLOTS', 'line 2'],
  ])('prints only the code for %j, explains on stderr and exits 0', (text, code, words) => {
    expect(muster(['battle'], { input: `${text}\n${right}` })).toEqual({
      status: 0,
      stdout: `${code}\n`,
      stderr: expect.stringContaining(words),
    });
  });

  test('names the file and exits 1 for any other problem', () => {
    const latin1 = file(Buffer.from('René axe', 'latin1'));
    const table = file('[{ "name": "club" }]');
    for (const [args, message] of [
      [['missing.txt'], 'Cannot read missing.txt: no such file'],
      [[file(left), latin1], `${latin1}: line 1 is not valid UTF-8`],
      [['--items', table], `${table}: entry 1, att`],
      [['a', 'b', 'c'], 'Too many files'],
    ]) {
      expect(muster(['battle', ...args])).toEqual({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining(message),
      });
    }
  });

  test('takes the item table that the server publishes, or another', () => {
    const published = file(JSON.stringify(games.current[0].presets.classic.items));
    expect(muster(['battle', '--items', published], { input: left + right })).toEqual(printed());
    const clubs = file(
      '[{ "name": "club", "att": 60, "def": 5, "slots": 1, "range": 0, "radius": 0 }]',
    );
    const { stdout } = muster(['battle', '--items', clubs], { input: '1\nA club club\n1\nB club' });
    expect(stdout).toMatch(/Item 1: club,60,5,1,0,0\n[^]*1: A,50 \n2: \n\nWINNER: 1\n$/);
  });

  test('loads none of the server', () => {
    const { env, packages } = watchImports();
    muster(['battle'], { input: left + right, env });
    expect(packages()).toEqual(
      new Set(['@exodus', 'commander', 'encoding-japanese', 'fastest-levenshtein']),
    );
  });
});

describe('muster counter', () => {
  test('prints only an army, which wins and keeps to the rules', () => {
    const found = muster(['counter', '--rules', 'budget', file(left)]);
    expect([found.status, found.stderr, parseLoadout(found.stdout, BUDGET).ok]).toEqual([
      0,
      '',
      true,
    ]);
    expect(muster(['battle', file(found.stdout), file(left)]).stdout).toMatch(/WINNER: 1\n$/);
  });

  test.each([
    [[], 'a wand aura\n'.repeat(3) + 'b wand armor\nc wand wand', 'Found no army'],
    [[], 'A armour', "did you mean 'armor'"],
    [['--rules', 'modern'], 'A axe', 'Use classic or budget'],
  ])('exits 1 with nothing on stdout: case %#', (flags, input, words) => {
    expect(muster(['counter', ...flags, '-'], { input })).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });
});

describe('muster verify', () => {
  const replay = readFileSync(`${ROOT}shared/games/armies/released/v1-battle.json`, 'utf8');

  test('exits 0 for a valid replay', () => {
    expect(muster(['verify', file(replay)])).toEqual({
      status: 0,
      stdout: 'Verified: Ana wins (elimination) at tick 8.\n',
      stderr: '',
    });
  });

  test('exits 1 for a forged one', () => {
    expect(muster(['verify', file(replay.replace('"winner":0', '"winner":1'))])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('its inputs give a win for player 1'),
    });
  });
});
