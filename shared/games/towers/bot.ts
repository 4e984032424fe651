export { botDeck } from './bot/choose-deck.ts';
export { botDeployment } from './bot/play.ts';
