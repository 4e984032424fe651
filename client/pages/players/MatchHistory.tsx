import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import scroll from 'game-icon:scroll-unfurled';
import { Suspense, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { otherSeat } from '../../../shared/engine/seat.ts';
import type { PastMatch } from '../../../shared/protocol/profile.ts';
import { findGame } from '../../games/registry.ts';
import { rulesName } from '../../games/rules-name.ts';
import { useGame } from '../../games/use-game.ts';
import { formatDate } from '../../i18n/format.ts';
import { matchPath } from '../../net/address.ts';
import { useApi } from '../../net/use-api.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { shownName } from '../../ui/player-name.ts';
import { RatingChange } from '../../ui/Rating.tsx';
import { usePlayerList } from './use-player-list.ts';
import styles from './MatchHistory.module.css';

function SoloSummary({ match: { game: id, outcome, ticks } }: { match: PastMatch }): ReactNode {
  const game = useGame(id);
  return (
    outcome && (
      <span>
        {plural({ points: outcome.scores?.[0] ?? 0 }, { one: '# point.', other: '# points.' })}{' '}
        {game?.describeSolo?.(outcome, ticks)}
      </span>
    )
  );
}

function RulesName({ match }: { match: PastMatch }): ReactNode {
  const game = useGame(match.game);
  return game ? rulesName(game, match.rules) : match.rules;
}

/** A solo game is played for its score, so it is never labelled as lost. */
function resultLabel({ solo, place, outcome, seat }: PastMatch): [label: string, tone: string] {
  const winner = outcome?.winner ?? null;
  if (place && place.personalBest === outcome?.scores?.[0])
    return [
      t({ message: 'Best', context: 'result', comment: "A short label: the player's best score." }),
      'good',
    ];
  if (solo)
    return [
      t({ message: 'Solo', context: 'result', comment: 'A short label: a solo game.' }),
      'muted',
    ];
  if (winner === null) return [t({ message: 'Draw', context: 'result' }), 'muted'];
  return winner === seat
    ? [t({ message: 'Won', context: 'result' }), 'good']
    : [t({ message: 'Lost', context: 'result' }), 'error'];
}

function Row({ match }: { match: PastMatch }): ReactNode {
  const { id, seat, seats, place, endedAt } = match;
  const [label, tone] = resultLabel(match);
  const details = [
    match.private && t({ message: 'private', comment: 'A fact about a match.' }),
    !match.solo && match.ticks === 0 && t`no battle`,
    place?.rank && t`number ${{ rank: place.rank }} in the high scores`,
    formatDate(endedAt, { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  const opponent = shownName(seats[otherSeat(seat)] ?? { name: '' });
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
            <Trans>
              <span className="muted">vs</span> <bdi>{opponent}</bdi>
            </Trans>
          </span>
        )}
        <small className="muted">
          {findGame(match.game)?.name} ·{' '}
          <Suspense fallback="…">
            <RulesName match={match} />
          </Suspense>{' '}
          · {details.filter(Boolean).join(' · ')}
        </small>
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
  if (matches.length === 0) return <Empty icon={scroll} text={t`No finished matches yet.`} />;
  return (
    <>
      {matches.map((match) => (
        <Row key={match.id} match={match} />
      ))}
      {next && nextPage && <MatchHistory playerId={playerId} before={next} />}
      {next && !nextPage && <Button onClick={() => setNextPage(next)}>{t`Older matches`}</Button>}
    </>
  );
}
