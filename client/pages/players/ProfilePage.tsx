import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { GameProfile } from '../../../shared/protocol/profile.ts';
import { useGame } from '../../games/use-game.ts';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useApi } from '../../net/use-api.ts';
import { LoadStatus, PageLoadStatus } from '../../ui/LoadStatus.tsx';
import { ratingText } from '../../ui/Rating.tsx';
import { ProfilePuzzles } from '../puzzles/ProfilePuzzles.tsx';
import { MatchHistory } from './MatchHistory.tsx';
import { ProfileTournaments } from './ProfileTournaments.tsx';
import { RatingChart } from './RatingChart.tsx';
import RecoveryOffer from './RecoveryOffer.tsx';
import { usePlayerList } from './use-player-list.ts';
import styles from './ProfilePage.module.css';

const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'long' });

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
              {standing.wins} won · {standing.draws} drawn · {standing.losses} lost
            </span>
          </p>
        ) : (
          <p className="muted">Unrated: no rated battle yet</p>
        )}
      </div>
      {chart.length > 0 && <RatingChart chart={chart} />}
      {favourites.length > 0 && (
        <>
          <h3 className="caption">Favourites</h3>
          <ol className={clsx('row', styles.favourites)}>
            {favourites.map(({ name, count }) => (
              <li key={name}>
                <game.PickIcon name={name} />{' '}
                <bdi className="clip">{game.pickName?.(name) ?? name}</bdi>{' '}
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
        errorTitle="Cannot show this player"
        notFound={{
          title: 'No such player',
          text: 'The link is incomplete, or the player was deleted.',
        }}
      />
    );
  }
  const { id, name, createdAt, games, puzzles } = profile.value;
  return (
    <div className="page narrow">
      <title>{`${name} · Muster`}</title>
      <LoadStatus of={profile} />
      <div className="page-head">
        <div className="stack">
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p className="muted">Here since {dateFormat.format(createdAt)}</p>
        </div>
        {id === me?.id && (
          <Link href="/me" className="button">
            Name and data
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
        <h2 id="history">Matches</h2>
        <MatchHistory playerId={id} />
      </section>
    </div>
  );
}
