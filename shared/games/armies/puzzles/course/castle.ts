import { translatable } from '../../../../text/message.ts';
import type { Chapter } from './chapter.ts';

export const CASTLE: Chapter = {
  title: translatable('The castle'),
  puzzles: [
    {
      id: 'under-the-walls',
      name: translatable('Under the walls'),
      idea: translatable(
        'Six rocks come down in every round, and par allows only the cheapest items.',
      ),
      hint: translatable(
        'Rocks hit only your first two units. Bring five cheap ones, with the shortest range first.',
      ),
      enemy: 'Cobble rock rock, Rubble rock rock, Mortar rock rock',
      market: 'spear dagger dagger rock helmet slingshot slingshot',
      par: 6,
      solution: 'dagger, spear, rock, slingshot, slingshot',
    },
    {
      id: 'long-siege',
      name: translatable('The long siege'),
      idea: translatable(
        'Their champion waits at the very back with two swords, so this will be a long day.',
      ),
      hint: translatable(
        'Hold the front with an aura alone, and keep two swords in reserve for the end.',
      ),
      enemy:
        'Portcullis sword armor, Scullion rock, Page slingshot, Mason rock rock, Roland sword sword',
      market: 'wand sword sword dagger rock aura axe',
      par: 16,
      solution: 'aura, axe, rock, sword sword',
    },
    {
      id: 'breach',
      name: translatable('Into the breach'),
      idea: translatable(
        'Their fire comes from fourth place, and nothing on sale can hit anybody so far back.',
      ),
      hint: translatable(
        'Skip the armour and bring five units, heavy weapons first. Their fireball hits only four.',
      ),
      enemy: 'Sentry sword dagger, Lookout rock, Quarrel crossbow, Pitch fireball',
      market: 'rock gloves helmet axe axe hammer crossbow',
      par: 14,
      solution: 'hammer, axe, axe, crossbow, rock',
    },
    {
      id: 'garrison',
      name: translatable('The garrison'),
      idea: translatable('Five soldiers have turned out, and they have brought the cannon.'),
      hint: translatable(
        'The dearest item is the bargain here: it is a weapon and 4 defence in one slot.',
      ),
      enemy:
        'Sergeant sword shield, Corporal axe, Drummer rock rock, Bowyer crossbow, Gunner cannon',
      market: 'wand sword spear rock armor helmet cannon hammer',
      par: 19,
      solution: 'rock, wand armor',
    },
    {
      id: 'alchemists',
      name: translatable('The alchemists'),
      idea: translatable('Two fireballs and an axe fell an unarmoured front unit in four rounds.'),
      hint: translatable(
        'Your first two need only strike hard before they burn. The third must win a long duel.',
      ),
      enemy: 'Bellows axe, Sulphur fireball, Mercury fireball helmet',
      market: 'sword spear spear dagger armor cannon hammer crossbow',
      par: 16,
      solution: 'hammer, spear spear, sword armor, crossbow',
    },
    {
      id: 'great-hall',
      name: translatable('The great hall'),
      idea: translatable('They have no great weapon, only a great many small ones.'),
      hint: translatable(
        'Start with a fast kill, then let armour step up to take the rocks, with shooters behind it.',
      ),
      enemy: 'Jester dagger dagger, Steward spear shield, Cook rock rock, Butler rock rock',
      market: 'wand sword sword spear rock armor crossbow slingshot',
      par: 12,
      solution: 'sword spear, rock armor, slingshot, crossbow',
    },
    {
      id: 'throne-room',
      name: translatable('The throne room'),
      idea: translatable('The queen has a wand, four guards and no intention of losing.'),
      hint: translatable('Her wand and the hammer hit three units. Put two fireballs on a fourth.'),
      enemy:
        'Marshal sword armor, Chancellor hammer, Herald rock rock, Huntsman crossbow, Isolde wand',
      market: 'fireball fireball fireball sword dagger rock armor crossbow',
      par: 29,
      solution: 'sword armor, crossbow, rock, fireball fireball',
    },
  ],
};
