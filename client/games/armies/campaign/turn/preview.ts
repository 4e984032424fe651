import type { Army } from '../../../../../shared/games/armies/army.ts';
import { placesIn, type EquipPlan } from '../../builder/equip.ts';
import { isSameArmy, withItems } from '../../builder/draft.ts';
import {
  planGift,
  planMove,
  type Draft,
  type Held,
  type Target,
} from '../../builder/market/moves.ts';
import { outlookOf, type Outlook } from './outlook.ts';

/** What would come of putting down what the player holds. */
export interface Preview {
  /** For a held item, by position. */
  plans: EquipPlan[];
  /** By position. Null where a move is refused or changes nothing. */
  outlooks: (Outlook | null)[];
  /** Of the move under the pointer, or else of a held item's best place, or else of the draft. */
  outlook: Outlook;
  /** Whether `outlook` is that of a move. */
  isOfMove: boolean;
  /** The unit that gets the item in that move. */
  receiver?: { position: number; name: string };
}

function bestOf(outlooks: (Outlook | null)[]): number {
  const margins = outlooks.map((outlook) => outlook?.margin ?? -Infinity);
  return margins.indexOf(Math.max(...margins));
}

export function previewOf(
  held: Held | null,
  over: Target | null,
  draft: Draft,
  enemy: Army,
): Preview {
  const { army, rules } = draft;
  const current = {
    plans: [],
    outlooks: [],
    outlook: outlookOf(army, enemy, rules),
    isOfMove: false,
  };
  if (!held) return current;

  const outlookAfter = (target: Target): Outlook | null => {
    const after = planMove(held, target, draft).army;
    return isSameArmy(after, army) ? null : outlookOf(after, enemy, rules);
  };
  const pointed =
    over && over !== 'wagon'
      ? { ...over, position: Math.min(over.position, army.units.length) }
      : null;
  const places = placesIn(army).map((position) =>
    position === pointed?.position ? pointed : { position },
  );
  const outlooks = places.map((place) =>
    held.item || army.units[place.position] ? outlookAfter(place) : null,
  );
  const plans = held.from === 'army' ? [] : places.map((place) => planGift(held, place, draft));

  const target = pointed ?? over ?? (held.item ? { position: bestOf(outlooks) } : null);
  const outlook = target && outlookAfter(target);
  if (!outlook) return { ...current, plans, outlooks };
  const preview = { plans, outlooks, outlook, isOfMove: true };
  if (target === 'wagon' || !held.item) return preview;
  const { position } = target;
  const name = withItems(army, position, []).units[position]?.name ?? '';
  return { ...preview, receiver: { position, name } };
}
