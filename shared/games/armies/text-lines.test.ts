import { expect, test } from 'vitest';
import { isWithinOneTypo } from './text-lines.ts';

test.each(['sword', 'swor', 'word', 'swords', 'swword', 'sward', 'swrod', 'wsord', 'swodr'])(
  '%s is within one typo of sword',
  (word) => {
    expect([isWithinOneTypo(word, 'sword'), isWithinOneTypo('sword', word)]).toEqual([true, true]);
  },
);

test.each(['', 'swo', 'spear', 'wsodr', 'sdorw', 'swordsy'])(
  '%j is more than one typo from sword',
  (word) => {
    expect([isWithinOneTypo(word, 'sword'), isWithinOneTypo('sword', word)]).toEqual([
      false,
      false,
    ]);
  },
);
