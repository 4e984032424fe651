import { translatable } from '../../../../text/message.ts';
import type { Chapter } from './chapter.ts';

export const TUTORIAL: Chapter = {
  title: translatable('Tutorial'),
  puzzles: [
    {
      id: 'the-front',
      name: translatable('The front'),
      idea: translatable(
        'A sword strikes only from the front, so field one unit with one sword, and fight.',
      ),
      hint: translatable(
        'One sword is enough, and the less gold you spend, the more stars you earn.',
      ),
      enemy: 'Pip dagger',
      market: 'sword sword',
      par: 3,
      solution: 'sword',
    },
    {
      id: 'range',
      name: translatable('Range'),
      idea: translatable(
        'A weapon with range attacks from behind, so put a sword in front and a crossbow behind it.',
      ),
      hint: translatable(
        'A sword has no range and must stand first. A crossbow shoots from as far back as fourth place.',
      ),
      enemy: 'Hob axe',
      market: 'sword sword crossbow',
      par: 4,
      solution: 'sword, crossbow',
    },
    {
      id: 'radius',
      name: translatable('Radius'),
      idea: translatable(
        'A weapon with radius hits several enemies at once, so take the hammer to all three.',
      ),
      hint: translatable(
        'A sword hits only the enemy in front. One hammer hits the first three with every swing.',
      ),
      enemy: 'Nip dagger dagger, Tuck dagger dagger, Snip dagger dagger',
      market: 'sword sword hammer',
      par: 4,
      solution: 'hammer',
    },
    {
      id: 'defence',
      name: translatable('Defence'),
      idea: translatable(
        'Defence comes off every hit that a unit takes, so give the sword and the armor to the same unit.',
      ),
      hint: translatable(
        'Armour protects only the unit that wears it. With a sword as well, each of their hits does only 1.',
      ),
      enemy: 'Brock sword spear',
      market: 'sword dagger armor',
      par: 7,
      solution: 'sword armor',
    },
    {
      id: 'closing-ranks',
      name: translatable('Closing ranks'),
      idea: translatable(
        'When a unit falls, the next steps up, so put one sword in front and two on the unit behind.',
      ),
      hint: translatable(
        'One unit with two swords only draws. A second unit brings 100 more health, and fights on.',
      ),
      enemy: 'Gruff sword sword',
      market: 'sword sword sword',
      par: 9,
      solution: 'sword, sword sword',
    },
  ],
};
