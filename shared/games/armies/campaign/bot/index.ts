import type { BotLevel, BotTurn } from '../../../../engine/game.ts';
import type { Rng } from '../../../../engine/rng.ts';
import type { Army } from '../../army.ts';
import { unusedName } from '../../names.ts';
import { MAX_UNITS } from '../../rules.ts';
import {
  checkPurchases,
  openingResources,
  resourcesOf,
  type Offer,
  type Resources,
} from '../market.ts';
import type { Rules } from '../rules.ts';

function recruit(army: Army, resources: Resources, rules: Rules, rng: Rng): Army {
  return rng.shuffle(resources.market).reduce((before, item) => {
    const after = { units: [...before.units, { name: unusedName(before.units), items: [item] }] };
    return after.units.length > MAX_UNITS || checkPurchases(after, resources, rules)
      ? before
      : after;
  }, army);
}

export const botOpening = (rules: Rules, rng: Rng, _level: BotLevel): Army =>
  recruit({ units: [] }, openingResources(rules), rules, rng);

export const botDecision = (offer: Offer, rng: Rng, { rules, seat }: BotTurn<Rules>): Army =>
  recruit(offer.armies[seat], resourcesOf(offer, seat), rules, rng);
