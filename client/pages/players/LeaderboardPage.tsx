import { t } from '@lingui/core/macro';
import podium from 'game-icon:podium-winner';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Leaderboard } from '../../../shared/protocol/profile.ts';
import type { GameClient } from '../../games/game-client.ts';
import { rulesName } from '../../games/rules-name.ts';
import { profilePath } from '../../net/address.ts';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useApi } from '../../net/use-api.ts';
import { Empty } from '../../ui/Empty.tsx';
import { LoadStatus, PageLoadStatus } from '../../ui/LoadStatus.tsx';
import { PageTitle } from '../../ui/PageTitle.tsx';
import { RankRow, RankTable } from '../../ui/RankTable.tsx';
import { ratingText } from '../../ui/Rating.tsx';
import { chosenGame } from '../chosen-game.ts';
import { HighScoreTable } from './HighScoreTable.tsx';
import { usePlayerList } from './use-player-list.ts';

function RatingTable({ players }: Pick<Leaderboard, 'players'>): ReactNode {
  const me = useStore(identity);
  return (
    <RankTable
      headings={
        <>
          <th scope="col">{t`Rating`}</th>
          <th scope="col">
            <abbr title={t`Wins, draws and losses`}>{t`W–D–L`}</abbr>
          </th>
        </>
      }
    >
      {players.map(({ id, rank, name, rating, provisional, wins, draws, losses }) => (
        <RankRow key={id} {...{ rank, name }} href={profilePath(id)} isOwn={id === me?.id}>
          <td className="figure">{ratingText(rating, provisional)}</td>
          <td className="muted">{[wins, draws, losses].join('–')}</td>
        </RankRow>
      ))}
    </RankTable>
  );
}

function sourceSentence(client: GameClient, preset: string): string {
  const [game, rules] = [client.name, rulesName(client, preset)];
  return client.describeSolo
    ? t`${game}, from quick matches and solo games under ${rules} rules.`
    : t`${game}, from quick matches under ${rules} rules.`;
}

export default function LeaderboardPage({ game }: { game: GameClient }): ReactNode {
  const board = usePlayerList(
    useApi('GET /api/leaderboards/:game', { params: { game: game.id } }),
    ({ players }) => players.map(({ id }) => id),
  );
  if (!board.value) {
    return (
      <PageLoadStatus
        of={board}
        errorTitle={t`Cannot show this leaderboard`}
        notFound={{
          title: t`No such leaderboard`,
          text: t`The link is incomplete, or the leaderboard was deleted.`,
        }}
      />
    );
  }
  const { rules, players, hasMore } = board.value;
  return (
    <div className="page narrow">
      <PageTitle title={t`Leaderboard`} />
      <LoadStatus of={board} />
      <div className="page-head">
        <div className="stack">
          <h1>{t`Leaderboard`}</h1>
          <p className="muted">{sourceSentence(game, rules)} </p>
        </div>
        <Link href="/" className="button primary" onClick={() => chosenGame.set(game.id)}>
          {t`Find a match`}
        </Link>
      </div>
      {game.describeSolo && (
        <>
          <HighScoreTable game={game} />
          <h2>{t`Ratings`}</h2>
        </>
      )}
      {players.length === 0 ? (
        <Empty
          icon={podium}
          text={t`Nobody is rated yet. Players appear here after their first quick match with a battle.`}
        />
      ) : (
        <div className="panel">
          <RatingTable players={players} />
        </div>
      )}
      <p className="muted">
        {hasMore && t`These are the first ${{ count: players.length }}.`}{' '}
        {players.some(({ provisional }) => provisional) &&
          t`A rating with a question mark is provisional: it is based on few recent battles, and ranks after the others.`}
      </p>
    </div>
  );
}
