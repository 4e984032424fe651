import { Suspense, type ReactNode } from 'react';
import type { Pairing } from '../../../../shared/protocol/tournament.ts';
import { useMatch } from '../../../net/use-match.ts';
import { LoadStatus } from '../../../ui/LoadStatus.tsx';
import { PairingCard } from '../pairings/PairingCard.tsx';
import { isUnderWay } from '../progress.ts';
import { causeSentence } from '../result-text.ts';
import type { TournamentProps } from '../TournamentLoader.tsx';
import { withSidesSwapped } from './sides.ts';

interface TileProps extends TournamentProps {
  pairing: Pairing;
}

/** The game that is under way, or the last one of a pairing that was decided by play. */
function shownMatchId(pairing: Pairing): string | undefined {
  if (pairing.status === 'playing') return isUnderWay(pairing) ? pairing.live?.matchId : undefined;
  return causeSentence(pairing) === null ? pairing.matchIds.at(-1) : undefined;
}

function BoardTile({
  tournament,
  game,
  pairing,
  matchId,
}: TileProps & { matchId: string }): ReactNode {
  const subscription = useMatch(matchId);
  const match = subscription.value;
  const isSwapped = match ? match.seats[0]?.playerId !== pairing.sides[0] : pairing.live?.isSwapped;
  // The board of a game that was given up would look as if it were still being played.
  const hasBoard = match?.view && match.outcome?.reason !== 'resign';
  return (
    <>
      <div data-seat-colours>
        <PairingCard
          tournament={tournament}
          pairing={isSwapped ? withSidesSwapped(pairing) : pairing}
        />
      </div>
      <Suspense>
        {hasBoard ? <game.MiniBoard setup={match.setup} view={match.view} /> : null}
      </Suspense>
      <LoadStatus of={subscription} loading={null} />
    </>
  );
}

/** A match beside the featured one, with a small board once it has a battle. */
export function Tile(props: TileProps): ReactNode {
  const matchId = shownMatchId(props.pairing);
  if (matchId) return <BoardTile key={matchId} {...props} matchId={matchId} />;
  return <PairingCard tournament={props.tournament} pairing={props.pairing} />;
}
