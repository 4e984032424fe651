import './match.css';
import swords from 'game-icon:crossed-swords';
import { useEffect, type ReactNode } from 'react';
import { SEATS } from '../../../shared/engine/seat.ts';
import { isBeforeBattle, type AbortReason } from '../../../shared/protocol/match.ts';
import { useGame } from '../../games/use-game.ts';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useMatch } from '../../net/use-match.ts';
import { asSentence } from '../../ui/ErrorText.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { isolated } from '../../ui/player-name.ts';
import { MatchChat } from '../chat/MatchChat.tsx';
import { ErrorPage } from '../NotFoundPage.tsx';
import { BattleView } from './BattleView.tsx';
import { PreparationView } from './PreparationView.tsx';
import { usePublishOnScreen } from './on-screen.ts';
import { useDeparted } from './use-departed.ts';

const WHY_CALLED_OFF: Record<AbortReason, string> = {
  left: 'Its last player left before the battle.',
  abandoned: 'One of its players was away for too long.',
  'no-show': 'Neither player was ready in time.',
  cancelled: 'The organiser of its tournament, or the operator of this server, has called it off.',
  declined: 'The rematch was declined.',
  error: 'The server ran into an error in this match.',
};

export function MatchPage({ matchId }: { matchId: string }): ReactNode {
  const watched = useMatch(matchId);
  const { match, own, spectators, error } = watched;
  usePublishOnScreen(matchId, watched);
  const player = useStore(identity);
  const game = useGame(match?.game);
  const departed = useDeparted(match);
  const hasBattle = Boolean(match?.view);
  const hasResult = Boolean(match?.outcome);
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [hasBattle, hasResult]);

  if (error?.code === 'ERR_NOT_FOUND') {
    return (
      <ErrorPage
        title="No such match"
        text="The link is incomplete, or the match was called off and cleared away."
      />
    );
  }
  if (error) return <ErrorPage title="Cannot open this match" text={asSentence(error.message)} />;
  if (!match) return <Notice icon={swords} title="Finding the match" isBusy />;
  if (match.abortReason) {
    return (
      <ErrorPage
        title="Match called off"
        text={
          match.abortReason === 'declined' && departed !== undefined
            ? `${isolated(departed)} left the match.`
            : WHY_CALLED_OFF[match.abortReason]
        }
        tournamentId={match.tournamentId}
      />
    );
  }
  if (!game)
    return <ErrorPage title="Unknown game" text="Reload to get this server's newest games." />;

  const mySeat = SEATS.find((seat) => player && match.seats[seat]?.playerId === player.id) ?? null;
  const title = match.seats.map((seat) => seat?.name ?? 'an open seat').join(' vs ');
  return (
    <>
      <title>{`${title} · Muster`}</title>
      <h1 className="unseen">{title}</h1>
      <MatchChat match={match} spectators={spectators} />
      {isBeforeBattle(match.phase) ? (
        <PreparationView match={match} own={own} mySeat={mySeat} game={game} departed={departed} />
      ) : (
        <BattleView match={match} mySeat={mySeat} game={game} />
      )}
    </>
  );
}
