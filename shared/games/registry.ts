import { Catalogue } from '../engine/catalogue.ts';
import { armies } from './armies/game.ts';
import { bricks } from './bricks/game.ts';
import { towers } from './towers/game.ts';

export const games = new Catalogue([armies, towers, bricks]);
