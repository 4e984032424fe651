import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import cup from 'game-icon:trophy-cup';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Placings } from '../../../shared/protocol/season.ts';
import type { ListedTournament } from '../../../shared/protocol/tournament.ts';
import { findGame } from '../../games/registry.ts';
import { formatDate, ordinal } from '../../i18n/format.ts';
import { tournamentPath } from '../../net/address.ts';
import { Icon } from '../../ui/Icon.tsx';
import { shownName } from '../../ui/player-name.ts';
import tiles from '../Tiles.module.css';
import medals from './medals.module.css';
import styles from './PastTournamentList.module.css';

/** A finished tournament, with as much as is known of its end and of one player's place in it. */
type Past = ListedTournament & Partial<Placings['placings'][number]>;

function Row(past: Past): ReactNode {
  const { id, name, game, entrants, playedAt, champion, championIsBot, rank, trophy } = past;
  const details = [
    playedAt && formatDate(playedAt, { dateStyle: 'medium' }),
    findGame(game)?.name,
    plural({ count: entrants }, { one: '# entrant', other: '# entrants' }),
  ];
  const winner = champion && shownName({ name: champion, bot: championIsBot });
  return (
    <Link href={tournamentPath(id)} className={clsx('panel', tiles.tile, styles.row)}>
      <span className={styles.text}>
        <strong className="clip">
          <bdi>{name}</bdi>
        </strong>{' '}
        <small className="muted">{details.filter(Boolean).join(' · ')}</small>{' '}
        {champion === null && <small className="muted">{t`No champion`}</small>}
        {winner && (
          <small className={styles.champion}>
            <Icon outline={cup} />
            <span className="clip">
              <Trans>
                Won by <bdi>{winner}</bdi>
              </Trans>
            </span>
          </small>
        )}
      </span>{' '}
      {rank && (
        <strong className={clsx(medals.metal, styles.rank)} data-rank={rank} data-trophy={trophy}>
          {ordinal(rank)}
        </strong>
      )}
    </Link>
  );
}

export function PastTournamentList({ tournaments }: { tournaments: Past[] }): ReactNode {
  if (tournaments.length === 0) return null;
  return (
    <ul className={tiles.tiles}>
      {tournaments.map((tournament) => (
        <li key={tournament.id}>
          <Row {...tournament} />
        </li>
      ))}
    </ul>
  );
}
