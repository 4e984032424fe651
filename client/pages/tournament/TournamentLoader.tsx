import './tournament.css';
import cup from 'game-icon:trophy-cup';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import type { GameClient } from '../../games/game-client.ts';
import { useGame } from '../../games/use-game.ts';
import { useTournament } from '../../net/use-tournament.ts';
import { asSentence } from '../../ui/ErrorText.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { ErrorPage } from '../NotFoundPage.tsx';

export interface TournamentProps {
  tournament: Tournament;
  game: GameClient;
}

interface TournamentLoaderProps {
  tournamentId: string;
  children: (props: TournamentProps) => ReactNode;
}

/** Follows a tournament for a page, and stands in for that page until there is one to show. */
export function TournamentLoader({ tournamentId, children }: TournamentLoaderProps): ReactNode {
  const watched = useTournament(tournamentId);
  const game = useGame(watched?.ok ? watched.value.game : undefined);
  if (!watched) return <Notice icon={cup} title="Finding the tournament" isBusy />;
  if (!watched.ok) {
    return watched.error.code === 'ERR_NOT_FOUND' ? (
      <ErrorPage
        title="No such tournament"
        text="The link is incomplete, or its organiser has deleted it."
      />
    ) : (
      <ErrorPage title="Cannot open this tournament" text={asSentence(watched.error.message)} />
    );
  }
  if (!game)
    return <ErrorPage title="Unknown game" text="Reload to get this server's newest games." />;
  return children({ tournament: watched.value, game });
}
