import type { Army } from '../../../shared/games/armies/army.ts';
import type { Setup } from '../../../shared/games/armies/view.ts';

export function armyOf(text: string): Army {
  const units = text.split(', ').map((unit) => unit.split(' '));
  return { units: units.map(([name = '', ...items]) => ({ name, items })) };
}

const battleOf = (left: string, right: string): Setup => ({
  armies: [armyOf(left), armyOf(right)],
});

/* eslint-disable lingui/no-unlocalized-strings -- Army text is English. */
/** Short battles that show melee, missiles, blasts and a nap. */
export const DEMO_BATTLES: Setup[] = [
  battleOf(
    'Rook sword shield, Yara axe, Tarn cannon',
    'Pike spear helmet, Wren fireball, Sage wand',
  ),
  battleOf(
    'Finn hammer, Lark crossbow, Orin wand wand',
    'Bryn sword gloves, Iris fireball fireball, Kit dagger dagger',
  ),
];
