import { t } from '@lingui/core/macro';
import cup from 'game-icon:trophy-cup';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import type { GameClient } from '../../games/game-client.ts';
import { useGame } from '../../games/use-game.ts';
import { useTournament } from '../../net/use-tournament.ts';
import { ErrorPage } from '../../ui/ErrorPage.tsx';
import { LoadStatus, PageLoadStatus } from '../../ui/LoadStatus.tsx';
import { Notice } from '../../ui/Notice.tsx';

export interface TournamentProps {
  tournament: Tournament;
  game: GameClient;
}

interface TournamentLoaderProps {
  tournamentId: string;
  children: (props: TournamentProps) => ReactNode;
}

/** Subscribes to a tournament, and shows a loading or error page until it has arrived. */
export function TournamentLoader({ tournamentId, children }: TournamentLoaderProps): ReactNode {
  const watched = useTournament(tournamentId);
  const game = useGame(watched.value?.game);
  if (!watched.value) {
    return (
      <PageLoadStatus
        of={watched}
        loading={<Notice icon={cup} title={t`Finding the tournament`} isBusy />}
        errorTitle={t`Cannot open this tournament`}
        notFound={{
          title: t`No such tournament`,
          text: t`The link is incomplete, or its organiser has deleted it.`,
        }}
      />
    );
  }
  if (!game)
    return (
      <ErrorPage title={t`Unknown game`} text={t`Reload to get this server's newest games.`} />
    );
  return (
    <>
      {watched.error && (
        <div className="page">
          <LoadStatus of={watched} />
        </div>
      )}
      {children({ tournament: watched.value, game })}
    </>
  );
}
