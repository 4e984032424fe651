// `muster/towers`. These exports are public, and must stay compatible in later releases.
export type { Card, CardCode } from './cards.ts';
export { parseDeck, type Deck } from './deck.ts';
export { checkDeployment, type Deployment } from './deploy.ts';
export { towers } from './game.ts';
export { TOWER_SITES, ZONES } from './map.ts';
export { cardOf, CLASSIC, FAIR, STANDARD, type Rules } from './rules.ts';
export { fieldIn, type Setup, type View } from './view.ts';
