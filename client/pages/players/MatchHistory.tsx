import scroll from 'game-icon:scroll-unfurled';
import { Suspense, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { otherSeat } from '../../../shared/engine/seat.ts';
import type { History, PastMatch } from '../../../shared/protocol/profile.ts';
import { findGame } from '../../games/registry.ts';
import { useGame } from '../../games/use-game.ts';
import { matchPath } from '../../net/address.ts';
import { useApi } from '../../net/use-api.ts';
import { Empty } from '../../ui/Empty.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { RatingChange } from '../../ui/Rating.tsx';

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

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

function Row({ match }: { match: PastMatch }): ReactNode {
  const { id, seat, seats, outcome, rules, endedAt } = match;
  const winner = outcome?.winner ?? null;
  const [verdict, tone] =
    winner === null && !match.solo
      ? ['Draw', 'muted']
      : winner === seat
        ? ['Won', 'good']
        : ['Lost', 'error'];
  const change = seats[seat]?.rating?.change ?? null;
  return (
    <Link href={matchPath(id)} className="panel past-match">
      <strong className={tone}>{verdict}</strong>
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
        <small className="muted">
          {[findGame(match.game)?.name, rules, match.private && 'private', when.format(endedAt)]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </span>
      {change !== null && <RatingChange change={change} />}
    </Link>
  );
}

/** A page of matches, and the following one once it is asked for. */
export function MatchHistory({
  playerId,
  before,
}: {
  playerId: string;
  before?: string;
}): ReactNode {
  const query = before === undefined ? '' : `?before=${before}`;
  const [page] = useApi<History>(`players/${playerId}/matches${query}`);
  const [nextPage, setNextPage] = useState<string>();
  if (!page) return <p className="muted">Loading…</p>;
  if (!page.ok) return <ErrorText message={page.error.message} />;
  const { matches, next } = page.value;
  if (matches.length === 0) return <Empty icon={scroll} text="No finished matches yet." />;
  return (
    <>
      {matches.map((match) => (
        <Row key={match.id} match={match} />
      ))}
      {next && nextPage && <MatchHistory playerId={playerId} before={next} />}
      {next && !nextPage && (
        <button type="button" className="button" onClick={() => setNextPage(next)}>
          Older matches
        </button>
      )}
    </>
  );
}
