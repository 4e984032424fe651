import { translatable } from '../../../../text/message.ts';
import type { Chapter } from './chapter.ts';

export const VILLAGE: Chapter = {
  title: translatable('The village'),
  puzzles: [
    {
      id: 'woodcutter',
      name: translatable('The woodcutter'),
      idea: translatable('He has one axe, and an axe of your own would only draw.'),
      hint: translatable('A unit that carries two items strikes twice in every round.'),
      enemy: 'Alder axe',
      market: 'sword dagger dagger armor axe',
      par: 4,
      solution: 'sword dagger',
    },
    {
      id: 'smithy',
      name: translatable('Trouble at the smithy'),
      idea: translatable(
        'The smith swings a hammer, while his apprentice throws rocks from behind.',
      ),
      hint: translatable(
        'A spear hits both of them at once, and a unit may carry the same item twice.',
      ),
      enemy: 'Wayland hammer, Soot rock rock',
      market: 'sword spear spear armor slingshot',
      par: 4,
      solution: 'spear spear',
    },
    {
      id: 'after-you',
      name: translatable('After you'),
      idea: translatable('These two aim four attacks a round at whoever stands in front.'),
      hint: translatable(
        'An axe swings just as well from second place, while somebody cheap takes the blows.',
      ),
      enemy: 'Bully sword dagger, Toady rock rock',
      market: 'sword helmet axe hammer slingshot',
      par: 5,
      solution: 'slingshot, axe',
    },
    {
      id: 'target-practice',
      name: translatable('Target practice'),
      idea: translatable(
        'Three archers are taking aim, and the cheapest items are enough to beat them.',
      ),
      hint: translatable(
        'A crossbow hits only your front unit, and every unit that you add is 100 more health.',
      ),
      enemy: 'Fletch crossbow, Nock crossbow, Bolt crossbow',
      market: 'sword spear dagger aura crossbow',
      par: 4,
      solution: 'dagger, spear, crossbow',
    },
    {
      id: 'haymakers',
      name: translatable('The haymakers'),
      idea: translatable('Three spears jab at you in every round, and it soon adds up.'),
      hint: translatable('A spear has 6 attack. Against 5 defence, it does only 1.'),
      enemy: 'Barley spear spear, Rye spear',
      market: 'sword spear gloves axe crossbow',
      par: 5,
      solution: 'spear gloves',
    },
    {
      id: 'toll-gate',
      name: translatable('The toll gate'),
      idea: translatable('The gatekeeper hides behind a shield, with two archers at his back.'),
      hint: translatable(
        'Two weapons with radius reach past the shield, and the archers have almost no defence.',
      ),
      enemy: 'Tolly spear shield, Penny crossbow, Farthing crossbow',
      market: 'fireball sword sword spear axe axe',
      par: 9,
      solution: 'sword spear, axe',
    },
  ],
};
