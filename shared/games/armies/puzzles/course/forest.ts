import { translatable } from '../../../../text/message.ts';
import type { Chapter } from './chapter.ts';

export const FOREST: Chapter = {
  title: translatable('The forest'),
  puzzles: [
    {
      id: 'robbers-camp',
      name: translatable('The robbers’ camp'),
      idea: translatable('Four robbers sit round the fire, and every one of them is armed.'),
      hint: translatable(
        'A fireball hits all four at once, so one unit is enough if it can outlast them.',
      ),
      enemy: 'Filch dagger dagger, Pinch spear, Swag axe, Ember fireball',
      market: 'fireball fireball spear aura cannon slingshot',
      par: 15,
      solution: 'fireball aura',
    },
    {
      id: 'timber',
      name: translatable('Timber!'),
      idea: translatable('Two axes swing together, and each swing cuts more than one of you.'),
      hint: translatable('An axe hits your first two units. The third is out of its reach.'),
      enemy: 'Oak axe, Elm axe',
      market: 'fireball sword cannon hammer slingshot',
      par: 14,
      solution: 'sword, slingshot, fireball',
    },
    {
      id: 'duellist',
      name: translatable('The duellist'),
      idea: translatable('She fights with two swords, and her second does not just watch.'),
      hint: translatable(
        'Defence comes off every hit, and your front unit takes three hits a round.',
      ),
      enemy: 'Sabine sword sword, Perrin spear',
      market: 'fireball sword spear gloves axe hammer',
      par: 8,
      solution: 'sword gloves, spear',
    },
    {
      id: 'tortoise',
      name: translatable('The tortoise'),
      idea: translatable('Nothing in this market can pierce 13 defence.'),
      hint: translatable(
        'Every hit does at least 1, so against that shell a rock is as good as a sword. Count your hits.',
      ),
      enemy: 'Shelly armor shield, Hare spear',
      market: 'fireball sword rock rock rock gloves crossbow',
      par: 4,
      solution: 'crossbow, rock, rock rock',
    },
    {
      id: 'cannon-in-the-clearing',
      name: translatable('A cannon in the clearing'),
      idea: translatable('Their cannon hits every unit that you bring.'),
      hint: translatable(
        'Bring few targets: one in armour that can last, and one that strikes hard while it lives.',
      ),
      enemy: 'Mallet hammer, Flint rock, Boom cannon',
      market: 'fireball sword armor axe axe crossbow',
      par: 11,
      solution: 'sword armor, axe',
    },
    {
      id: 'last-one-standing',
      name: translatable('Last one standing'),
      idea: translatable('If both armies fall in the same round, nobody wins.'),
      hint: translatable(
        'Your best fighter may fall with him, so long as somebody cheap is still standing behind.',
      ),
      enemy: 'Warden sword helmet',
      market: 'sword spear rock rock axe axe hammer',
      par: 6,
      solution: 'rock, axe, rock',
    },
  ],
};
