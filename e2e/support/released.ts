import { ROOT } from './muster.ts';

/** The folder of a game's released replays. Campaign's is inside that of Armies. */
export const releasedFolder = (id) =>
  `${ROOT}shared/games/${id === 'campaign' ? 'armies/campaign' : id}/released/`;
