import { expect, test } from 'vitest';
import { CLASSIC, STANDARD } from '../../shared/games/towers/rules.ts';
import { viewOf } from '../../shared/games/towers/view.ts';
import { stateText } from './state.ts';
import { ONE_EACH, opening, step } from './testing/battles.ts';

function damagedBattle(rules) {
  const battle = step(opening(rules), ONE_EACH);
  battle.towers[0].hp = 3999;
  battle.towers[3].hp = -50;
  battle.towers.pop();
  battle.units[0].hp = battle.units[0].arms.hp / 2;
  return battle;
}

const stateOf = (battle, seat, format) => stateText(viewOf(battle, seat), seat, format);

test('the standard state, as it is and mirrored', () => {
  expect(stateOf(damagedBattle(STANDARD), 0, 'standard')).toBe(
    'BEGIN\nTIME 179\nMANA 2\nDECK 2 3 C 1\n' +
      'TOWER 1 99\nTOWER 2 100\nTOWER 3 100\nTOWER 4 0\nTOWER 5 100\n' +
      'FRIEND 9 AT 13,23 HP 50\nENEMY 9 AT 18,46 HP 100\nEND\n',
  );
  expect(stateOf(damagedBattle(STANDARD), 1, 'standard')).toBe(
    'BEGIN\nTIME 179\nMANA 2\nDECK C 5 1 3\n' +
      'TOWER 4 99\nTOWER 5 100\nTOWER 6 100\nTOWER 1 0\nTOWER 2 100\n' +
      'ENEMY 9 AT 13,28 HP 50\nFRIEND 9 AT 18,5 HP 100\nEND\n',
  );
});

const GRIDS = `####################################################
#                       ####                       #
#                       ####                       #
#      ####             ####             ####      #
#      ####                              ####      #
#      ####                              ####      #
#      ####                              ####      #
#                                                  #
#  ######               ####               ######  #
#  ######               ####               ######  #
#  ######               ####               ######  #
#  ######               ####               ######  #
#  ######               ####               ######  #
#  ######              9####               ######  #
#                                                  #
#      ####                                        #
#      ####                                        #
#      ####                                        #
#      ####             ####                  9    #
#                       ####                       #
#                       ####                       #
####################################################
####################################################
#                                                  #
#                                                  #
#      9999                              0000      #
#      9999                              0000      #
#      9999                              0000      #
#      9999                              0000      #
#                                                  #
#  AAAAAA                                  AAAAAA  #
#  AAAAAA                                  AAAAAA  #
#  AAAAAA                                  AAAAAA  #
#  AAAAAA                                  AAAAAA  #
#  AAAAAA                                  AAAAAA  #
#  AAAAAA              5                   AAAAAA  #
#                                                  #
#      AAAA                                        #
#      AAAA                                        #
#      AAAA                                        #
#      AAAA                                   A    #
#                                                  #
#                                                  #
####################################################
`;

test('the classic state, as it is and mirrored', () => {
  const reversed = GRIDS.replace(/.+/g, (line) => [...line].reverse().join(''));
  expect(stateOf(damagedBattle(CLASSIC), 0, 'classic')).toBe(`179 0 2 3 19 1\n${GRIDS}`);
  expect(stateOf(damagedBattle(CLASSIC), 1, 'classic')).toBe(`179 0 19 5 1 3\n${reversed}`);
});
