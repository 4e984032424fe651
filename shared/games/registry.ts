import { Catalogue } from '../engine/catalogue.ts';
import { arena } from './arena/game.ts';
import { campaign } from './armies/campaign/game.ts';
import { armies } from './armies/game.ts';
import { bricks } from './bricks/game.ts';
import { impostor } from './impostor/game.ts';
import { towers } from './towers/game.ts';

export const games = new Catalogue([armies, towers, arena, impostor, bricks, campaign]);
