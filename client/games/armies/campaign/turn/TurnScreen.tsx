import type { ReactNode } from 'react';
import type { Offer } from '../../../../../shared/games/armies/campaign/market.ts';
import type { OpenTurn } from '../../../../../shared/protocol/match.ts';
import type { CampaignBoardProps } from '../props.ts';

export function TurnScreen({
  turn,
  turnControls,
  mySeat,
}: CampaignBoardProps & { turn: OpenTurn<Offer> }): ReactNode {
  return (
    <button onClick={() => void turnControls?.decide(turn.offer.armies[mySeat ?? 0])}>Ready</button>
  );
}
