import { clsx } from 'clsx';
import scroll from 'game-icon:scroll-unfurled';
import { Suspense, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { otherSeat } from '../../../shared/engine/seat.ts';
import type { PastMatch } from '../../../shared/protocol/profile.ts';
import { findGame } from '../../games/registry.ts';
import { useGame } from '../../games/use-game.ts';
import { matchPath } from '../../net/address.ts';
import { useApi } from '../../net/use-api.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { RatingChange } from '../../ui/Rating.tsx';
import { usePlayerList } from './use-player-list.ts';
import styles from './MatchHistory.module.css';

const dateTimeFormat = new Intl.DateTimeFormat(undefined, {
  dateStyle: 'medium',
  timeStyle: 'short',
});

function SoloSummary({ match: { game: id, outcome, ticks } }: { match: PastMatch }): ReactNode {
  const game = useGame(id);
  return (
    outcome && (
      <span>
        {outcome.scores?.[0]} points. {game?.describeSolo?.(outcome, ticks)}
      </span>
    )
  );
}

/** A solo game is played for its score, so it is never labelled as lost. */
function resultLabel({ solo, place, outcome, seat }: PastMatch): [label: string, tone: string] {
  const winner = outcome?.winner ?? null;
  if (place && place.personalBest === outcome?.scores?.[0]) return ['Best', 'good'];
  if (solo) return ['Solo', 'muted'];
  if (winner === null) return ['Draw', 'muted'];
  return winner === seat ? ['Won', 'good'] : ['Lost', 'error'];
}

function Row({ match }: { match: PastMatch }): ReactNode {
  const { id, seat, seats, rules, place, endedAt } = match;
  const [label, tone] = resultLabel(match);
  const details = [
    findGame(match.game)?.name,
    rules,
    match.private && 'private',
    !match.solo && match.ticks === 0 && 'no battle',
    place?.rank && `number ${place.rank} in the high scores`,
    dateTimeFormat.format(endedAt),
  ];
  const change = seats[seat]?.rating?.change ?? null;
  return (
    <Link href={matchPath(id)} className={clsx('panel', styles.match)}>
      <strong className={tone}>{label}</strong>
      <span className="stack">
        {match.solo ? (
          <Suspense>
            <SoloSummary match={match} />
          </Suspense>
        ) : (
          <span className="clip">
            <span className="muted">vs</span> <bdi>{seats[otherSeat(seat)]?.name}</bdi>
          </span>
        )}
        <small className="muted">{details.filter(Boolean).join(' · ')}</small>
      </span>
      {change !== null && <RatingChange change={change} />}
    </Link>
  );
}

/** One page of matches. "Older matches" renders the next page below it. */
export function MatchHistory({
  playerId,
  before,
}: {
  playerId: string;
  before?: string;
}): ReactNode {
  const page = usePlayerList(
    useApi('GET /api/players/:id/matches', { params: { id: playerId }, query: { before } }),
    ({ matches }) => matches.flatMap(({ seats }) => seats.map((seat) => seat.playerId)),
  );
  const [nextPage, setNextPage] = useState<string>();
  if (!page.value || page.error) return <LoadStatus of={page} />;
  const { matches, next } = page.value;
  if (matches.length === 0) return <Empty icon={scroll} text="No finished matches yet." />;
  return (
    <>
      {matches.map((match) => (
        <Row key={match.id} match={match} />
      ))}
      {next && nextPage && <MatchHistory playerId={playerId} before={next} />}
      {next && !nextPage && <Button onClick={() => setNextPage(next)}>Older matches</Button>}
    </>
  );
}
