import { translatable } from '../../../../text/message.ts';
import type { Chapter } from './chapter.ts';

export const RIVER: Chapter = {
  title: translatable('The river'),
  puzzles: [
    {
      id: 'marsh-witch',
      name: translatable('The marsh witch'),
      idea: translatable('She throws fire from the back, and it reaches your first four units.'),
      hint: translatable(
        'Armour need not stand in front. Give it to the unit whose weapon you cannot do without.',
      ),
      enemy: 'Sedge shield, Newt slingshot, Morwen fireball helmet',
      market: 'wand fireball spear shield helmet',
      par: 16,
      solution: 'spear, fireball shield',
    },
    {
      id: 'burning-ferry',
      name: translatable('The burning ferry'),
      idea: translatable('Two ferrymen stand between you and the one who throws the fire.'),
      hint: translatable(
        'Fell the spearman fast, and the fire-thrower steps up to where two weapons can hit her.',
      ),
      enemy: 'Punt shield, Pole spear, Tinder fireball',
      market: 'wand sword spear helmet cannon axe',
      par: 15,
      solution: 'axe, cannon',
    },
    {
      id: 'reflection',
      name: translatable('Your reflection'),
      idea: translatable('The market sells all that they carry, but a perfect copy only draws.'),
      hint: translatable(
        'Copy their front unit, then find a weapon that gets more through 7 defence than a hammer does.',
      ),
      enemy: 'Echo sword helmet, Ripple hammer',
      market: 'sword dagger helmet axe axe hammer',
      par: 10,
      solution: 'sword helmet, axe',
    },
    {
      id: 'gunboat',
      name: translatable('The gunboat'),
      idea: translatable(
        'Silence the cannon, and you still have the captain’s armour to get through.',
      ),
      hint: translatable(
        'A sword behind the front is not wasted: its defence counts at once, and its turn will come.',
      ),
      enemy: 'Skipper armor spear, Bosun spear, Powder cannon',
      market: 'wand fireball fireball sword dagger crossbow',
      par: 18,
      solution: 'crossbow, wand sword',
    },
    {
      id: 'will-o-the-wisp',
      name: translatable('Will-o’-the-wisp'),
      idea: translatable('The one in front can hardly hurt you, but the one behind certainly can.'),
      hint: translatable(
        'Hit the fire-thrower three times a round from behind a guard. The rest is patience.',
      ),
      enemy: 'Bog helmet rock, Wisp fireball',
      market: 'spear spear armor helmet aura slingshot',
      par: 8,
      solution: 'helmet, spear spear, slingshot',
    },
    {
      id: 'troll-bridge',
      name: translatable('The troll’s bridge'),
      idea: translatable('This will be a long fight, so every point of damage counts.'),
      hint: translatable(
        'With 8 defence, each of their hits does only 1. With 7, the sword does twice that.',
      ),
      enemy: 'Grumble sword helmet, Pebble rock rock',
      market: 'spear dagger armor shield gloves cannon hammer crossbow',
      par: 7,
      solution: 'spear armor, crossbow',
    },
  ],
};
