import pc from 'picocolors';
import { expect, test } from 'vitest';
import { army } from '../../../shared/games/armies/testing/armies.ts';
import { drawBattle } from './picture.ts';

test('a terminal gets a bar for each unit, and no name can steer it', () => {
  const match = {
    game: 'armies',
    tick: 3,
    seats: [{ name: 'Ana\u001b[2J' }, { name: 'Bob' }],
    setup: { armies: [army('Niko gloves wand'), army('Oto sword', 'Odin axe')] },
    view: { hp: [[1], [0, 100]] },
  };
  expect(drawBattle(match, pc.createColors(false)).split('\n')).toEqual([
    'Round 3',
    'Ana\\u001b[2J',
    '  █························   1 Niko gloves + wand',
    'Bob',
    '  ·························   0 Oto sword',
    '  █████████████████████████ 100 Odin axe',
  ]);
});
