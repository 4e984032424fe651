import type { Offer } from '../../../../../shared/games/armies/campaign/market.ts';
import type { OpenTurn } from '../../../../../shared/protocol/match.ts';
import type { CampaignBoardProps } from '../props.ts';

export type TurnProps = CampaignBoardProps & { turn: OpenTurn<Offer> };

/** A turn ends once nobody is waited for, so only a replay shows one in that state. */
export const isLive = ({ waitingFor }: OpenTurn): boolean => waitingFor.length > 0;
