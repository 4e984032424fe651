import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { GameProfile } from '../../../shared/protocol/profile.ts';
import { useGame } from '../../games/use-game.ts';
import { formatDate } from '../../i18n/format.ts';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useApi } from '../../net/use-api.ts';
import { LoadStatus, PageLoadStatus } from '../../ui/LoadStatus.tsx';
import { PageTitle } from '../../ui/PageTitle.tsx';
import { ratingText } from '../../ui/Rating.tsx';
import { ProfilePuzzles } from '../puzzles/ProfilePuzzles.tsx';
import { MatchHistory } from './MatchHistory.tsx';
import { ProfileTournaments } from './ProfileTournaments.tsx';
import { RatingChart } from './RatingChart.tsx';
import RecoveryOffer from './RecoveryOffer.tsx';
import { usePlayerList } from './use-player-list.ts';
import styles from './ProfilePage.module.css';

function GameRecord({ game: id, standing, chart, favourites }: GameProfile): ReactNode {
  const game = useGame(id);
  if (!game) return null;
  return (
    <section className="panel stack" aria-label={game.name}>
      <div className="page-head">
        <h2>{game.name}</h2>
        {standing ? (
          <p>
            <strong className={styles.rating}>
              {ratingText(standing.rating, standing.provisional)}
            </strong>{' '}
            <span className="muted">
              {t`${{ wins: standing.wins }} won · ${{ draws: standing.draws }} drawn · ${{ losses: standing.losses }} lost`}
            </span>
          </p>
        ) : (
          <p className="muted">{t`Unrated: no rated battle yet`}</p>
        )}
      </div>
      {chart.length > 0 && <RatingChart chart={chart} />}
      {favourites.length > 0 && (
        <>
          <h3 className="caption">
            {t({ message: 'Favourites', comment: 'The items or cards that a player picks most.' })}
          </h3>
          <ol className={clsx('row', styles.favourites)}>
            {favourites.map(({ name, count }) => (
              <li key={name}>
                <game.PickIcon name={name} /> <bdi className="clip">{game.pickName(name)}</bdi>{' '}
                <span className="muted">×{count}</span>
              </li>
            ))}
          </ol>
        </>
      )}
    </section>
  );
}

export default function ProfilePage({ playerId }: { playerId: string }): ReactNode {
  const me = useStore(identity);
  const profile = usePlayerList(
    useApi('GET /api/players/:id', { params: { id: playerId } }),
    ({ id }) => [id],
  );
  if (!profile.value) {
    return (
      <PageLoadStatus
        of={profile}
        errorTitle={t`Cannot show this player`}
        notFound={{
          title: t`No such player`,
          text: t`The link is incomplete, or the player was deleted.`,
        }}
      />
    );
  }
  const { id, name, createdAt, games, puzzles } = profile.value;
  return (
    <div className="page narrow">
      <PageTitle title={name} />
      <LoadStatus of={profile} />
      <div className="page-head">
        <div className="stack">
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p className="muted">{t`Here since ${{ date: formatDate(createdAt, { dateStyle: 'long' }) }}`}</p>
        </div>
        {id === me?.id && (
          <Link href="/me" className="button">
            {t`Name and data`}
          </Link>
        )}
      </div>
      {id === me?.id && <RecoveryOffer />}
      <ProfileTournaments playerId={id} name={name} />
      {games
        .filter((game) => game.standing !== null || game.favourites.length > 0)
        .map((game) => (
          <GameRecord key={game.game} {...game} />
        ))}
      <ProfilePuzzles summary={puzzles} onOutdated={profile.retry} />
      <section className={clsx('stack', styles.history)} aria-labelledby="history">
        <h2 id="history">{t`Matches`}</h2>
        <MatchHistory playerId={id} />
      </section>
    </div>
  );
}
