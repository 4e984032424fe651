// `muster/campaign`. These exports are public, and must stay compatible in later releases.
export type { Army, Unit } from '../army.ts';
export { fight, type Verdict } from '../fight.ts';
export { ITEMS, type Item } from '../items.ts';
export { parseLoadout as parseArmy } from '../loadout.ts';
export { campaign } from './game.ts';
export {
  checkPurchases,
  costOf,
  openingResources,
  purchasesFor,
  resourcesOf,
  wagonOf,
  type Offer,
  type Resources,
} from './market.ts';
export { BLITZ, STANDARD, type Rules } from './rules.ts';
export type { Setup, View } from './view.ts';
