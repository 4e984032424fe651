import type { ReactNode } from 'react';
import { BattleScreen } from './battle/BattleScreen.tsx';
import { ChangesAnnouncer } from './battle/ChangesAnnouncer.tsx';
import type { CampaignBoardProps } from './props.ts';
import { TurnScreen } from './turn/TurnScreen.tsx';

export function Board(props: CampaignBoardProps): ReactNode {
  const { turn, view } = props.match;
  return (
    <>
      {turn ? (
        <TurnScreen key={`turn ${turn.number}`} {...props} turn={turn} />
      ) : (
        <BattleScreen key={`battle ${view.battle}`} {...props} />
      )}
      <ChangesAnnouncer match={props.match} />
    </>
  );
}
