import { translatable } from '../../../../text/message.ts';
import type { Chapter } from './chapter.ts';

export const MOUNTAINS: Chapter = {
  title: translatable('The mountains'),
  puzzles: [
    {
      id: 'narrow-pass',
      name: translatable('The narrow pass'),
      idea: translatable('They cut down one unit after another, and there is no armour for sale.'),
      hint: translatable(
        'A fireball works from as far back as fourth place. Buy it time, as cheaply as you can.',
      ),
      enemy: 'Scree sword sword, Crag spear helmet',
      market: 'fireball sword spear dagger dagger dagger',
      par: 13,
      solution: 'dagger, dagger, dagger, fireball',
    },
    {
      id: 'shield-wall',
      name: translatable('The shield wall'),
      idea: translatable('Two shields bar the road, and light blows barely scratch them.'),
      hint: translatable(
        'Only a heavy hit gets much through. Start your heaviest weapon beyond their spear’s radius.',
      ),
      enemy: 'Granite sword shield, Basalt spear shield',
      market: 'sword spear gloves cannon hammer slingshot',
      par: 15,
      solution: 'gloves, slingshot, cannon',
    },
    {
      id: 'dragon-keepers',
      name: translatable('The dragon keepers'),
      idea: translatable('Three fireballs a round will burn a unit without armour in four rounds.'),
      hint: translatable(
        'The fire is the same in your first four places. Let the axes strike first, and keep the armour for last.',
      ),
      enemy: 'Cinder fireball, Scorch fireball, Blaze fireball',
      market: 'wand sword sword shield axe axe slingshot',
      par: 15,
      solution: 'axe, axe, sword shield',
    },
    {
      id: 'goatherds',
      name: translatable('The goatherds'),
      idea: translatable(
        'Their leader is the least of your troubles: spears and rocks come from behind him.',
      ),
      hint: translatable(
        'Spears and rocks hit your second unit too, so armour pays there from the first round.',
      ),
      enemy: 'Billy helmet dagger, Nanny spear spear, Kid rock rock',
      market: 'sword spear dagger shield gloves aura hammer',
      par: 10,
      solution: 'dagger, spear gloves, hammer',
    },
    {
      id: 'hermit',
      name: translatable('The hermit’s guards'),
      idea: translatable(
        'With the hermit’s wand behind them, they can fell your front unit in three rounds.',
      ),
      hint: translatable(
        'Their wand hits only three units, and a cannon fires even from fifth place.',
      ),
      enemy: 'Cairn sword dagger, Tor spear spear, Anselm wand, Eyrie crossbow',
      market: 'wand rock gloves cannon hammer hammer crossbow crossbow',
      par: 17,
      solution: 'rock, gloves, crossbow, crossbow, cannon',
    },
    {
      id: 'silver-mine',
      name: translatable('The silver mine'),
      idea: translatable('All four of them strike at whoever goes in first.'),
      hint: translatable(
        'With 10 defence in front, every hit there does only 1, while your weapons work from behind.',
      ),
      enemy: 'Gaffer sword gloves, Sledge hammer, Lode crossbow, Nugget crossbow',
      market: 'wand rock rock shield helmet helmet hammer crossbow',
      par: 11,
      solution: 'helmet helmet, hammer, rock',
    },
  ],
};
