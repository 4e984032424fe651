import { t } from '@lingui/core/macro';
import swords from 'game-icon:crossed-swords';
import { useEffect, useState, type ReactNode } from 'react';
import { SEATS } from '../../../shared/engine/seat.ts';
import { isBeforeBattle, type AbortReason, type Match } from '../../../shared/protocol/match.ts';
import { useGame } from '../../games/use-game.ts';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useMatch } from '../../net/use-match.ts';
import { ErrorPage } from '../../ui/ErrorPage.tsx';
import { PageLoadStatus } from '../../ui/LoadStatus.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { PageTitle } from '../../ui/PageTitle.tsx';
import { isolated, shownName } from '../../ui/player-name.ts';
import { MatchChat } from '../chat/MatchChat.tsx';
import { BattleView } from './BattleView.tsx';
import { PreparationView } from './PreparationView.tsx';
import { usePublishOnScreen } from './on-screen.ts';

const ABORT_TEXTS: Record<AbortReason, string> = {
  left: t`Its last player left before the battle.`,
  abandoned: t`One of its players was away for too long.`,
  'no-show': t`Neither player was ready in time.`,
  cancelled: t`The organiser of its tournament, or the operator of this server, has called it off.`,
  declined: t`The rematch was declined.`,
  error: t`The server ran into an error in this match.`,
};

/** The name of the player who gave up a seat while this page was open, until the seat is filled. */
function useDeparted(match: Match | null): string | undefined {
  const [lastFull, setLastFull] = useState<Match | null>(null);
  if (!match) return undefined;
  const free = match.seats.indexOf(null);
  if (free < 0 && lastFull?.seats !== match.seats) setLastFull(match);
  return lastFull?.id === match.id ? lastFull.seats[free]?.name : undefined;
}

function titleOf({ seats, solo }: Match): string {
  const [left = '', right] = seats.flatMap((seat) => (seat ? shownName(seat) : []));
  if (solo) return left;
  return right === undefined ? t`${left} vs an open seat` : t`${left} vs ${right}`;
}

export function MatchPage({ matchId }: { matchId: string }): ReactNode {
  const watched = useMatch(matchId);
  const { value: match, own, spectators } = watched;
  usePublishOnScreen(matchId, watched);
  const player = useStore(identity);
  const game = useGame(match?.game);
  const departed = useDeparted(match);
  const hasBattle = Boolean(match?.view);
  const hasResult = Boolean(match?.outcome);
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [hasBattle, hasResult]);

  if (!match) {
    return (
      <PageLoadStatus
        of={watched}
        loading={<Notice icon={swords} title={t`Finding the match`} isBusy />}
        errorTitle={t`Cannot open this match`}
        notFound={{
          title: t`No such match`,
          text: t`The link is incomplete, or the match was called off and cleared away.`,
        }}
      />
    );
  }
  if (match.abortReason) {
    return (
      <ErrorPage
        title={t`Match called off`}
        text={
          match.abortReason === 'declined' && departed !== undefined
            ? t`${{ name: isolated(departed) }} left the match.`
            : ABORT_TEXTS[match.abortReason]
        }
        tournamentId={match.tournamentId}
      />
    );
  }
  if (!game)
    return (
      <ErrorPage title={t`Unknown game`} text={t`Reload to get this server's newest games.`} />
    );

  const mySeat = SEATS.find((seat) => player && match.seats[seat]?.playerId === player.id) ?? null;
  const title = titleOf(match);
  return (
    <>
      <PageTitle title={title} />
      <h1 className="unseen">{title}</h1>
      <MatchChat match={match} spectators={spectators} />
      {isBeforeBattle(match.phase) ? (
        <PreparationView match={match} own={own} mySeat={mySeat} game={game} departed={departed} />
      ) : (
        <BattleView match={match} own={own} mySeat={mySeat} game={game} />
      )}
    </>
  );
}
