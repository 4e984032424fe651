import { Catalogue } from '../engine/catalogue.ts';
import { armies } from './armies/game.ts';

export const games = new Catalogue([armies]);
