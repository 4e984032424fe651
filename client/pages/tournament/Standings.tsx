import '../../ui/table.css';
import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import flame from 'game-icon:flame';
import type { ReactNode } from 'react';
import type {
  Criterion,
  EntrantStanding,
  Tournament,
} from '../../../shared/protocol/tournament.ts';
import { CRITERION_NAMES } from '../../../shared/tournaments/formats.ts';
import { formatNumber } from '../../i18n/format.ts';
import { translated } from '../../i18n/translate.ts';
import { Icon } from '../../ui/Icon.tsx';
import { shownName } from '../../ui/player-name.ts';
import { countsDouble } from './continuous-text.ts';
import { NOTES } from './entrant-notes.ts';
import { pairsContinuously } from './progress.ts';
import styles from './Standings.module.css';

export const SHORT_NAMES: Record<Criterion, string> = {
  points: t({ message: 'Pts', comment: 'Points: a column of at most 4 letters.' }),
  wins: t({ message: 'Won', context: 'column', comment: 'Matches won: at most 4 letters.' }),
  buchholz: t({ message: 'BH', comment: 'Short for Buchholz.' }),
  headToHead: t({ message: 'H2H', comment: 'Head to head: at most 4 letters.' }),
  sonnebornBerger: t({ message: 'SB', comment: 'Short for Sonneborn–Berger.' }),
  games: '+/−',
};

interface StandingsProps {
  tournament: Tournament;
  /** All of them by default. */
  rows?: EntrantStanding[];
  myId?: string;
  /** Makes the names buttons. */
  onPick?: (playerId: string) => void;
  /** In a season's night: says who is no member. */
  marksGuests?: boolean;
}

function noteOf({ status, bot, onBreak, online }: EntrantStanding, tournament: Tournament): string {
  if (onBreak) return NOTES.onBreak;
  // Whoever is offline is not paired.
  if (status === 'in' && !online && pairsContinuously(tournament)) return NOTES.away;
  const isOver = tournament.phase === 'finished';
  if (status === 'in' || (isOver && status === 'out')) return bot ? NOTES.bot : '';
  return NOTES[status];
}

function Streak({ wins = 0 }: { wins: number | undefined }): ReactNode {
  const meaning = t`${wins} wins in a row: the next result counts double`;
  return (
    <span className={styles.streak} role="img" aria-label={meaning} title={meaning}>
      <Icon outline={flame} />
    </span>
  );
}

function Name({ row, tournament }: { row: EntrantStanding; tournament: Tournament }): ReactNode {
  const word = noteOf(row, tournament);
  return (
    <>
      <bdi className="clip">{shownName(row)}</bdi> {word && <small className="muted">{word}</small>}
    </>
  );
}

export function Standings({
  tournament,
  rows = tournament.standings,
  myId,
  onPick,
  marksGuests,
}: StandingsProps): ReactNode {
  const { criteria, championId } = tournament;
  const showsStreaks = pairsContinuously(tournament);
  return (
    <table className={clsx('table', styles.standings)} aria-label={t`Standings`}>
      <thead className="caption">
        <tr>
          <th scope="col">
            <abbr title={t`Rank`}>#</abbr>
          </th>
          <th scope="col" className="who">
            {t`Player`}
          </th>
          <th scope="col" className={styles.optional}>
            <abbr
              title={
                tournament.topCut
                  ? t`Wins, draws and losses before the cut`
                  : t`Wins, draws and losses`
              }
            >
              {t({ message: 'W–D–L', comment: 'Wins, draws and losses: a narrow column.' })}
            </abbr>
          </th>
          {criteria.map((criterion) => (
            <th key={criterion} scope="col">
              <abbr title={translated(CRITERION_NAMES[criterion])}>{SHORT_NAMES[criterion]}</abbr>
            </th>
          ))}
          <th scope="col" className={styles.optional}>
            {t({ message: 'Seed', context: 'tournament' })}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const isGuest = marksGuests && !row.bot && !row.memberId;
          const name = (
            <>
              <Name row={row} tournament={tournament} />
              {isGuest && <small className="warning"> {NOTES.guest}</small>}
            </>
          );
          const { wins, draws, losses, cut } = row;
          const hasMedal = championId !== null && row.status !== 'removed';
          return (
            <tr key={row.playerId} aria-current={row.playerId === myId}>
              <td>
                <span className="rank" data-rank={hasMedal ? row.rank : undefined}>
                  {row.rank}
                </span>
              </td>
              <th scope="row" className="who">
                {onPick ? (
                  <button type="button" onClick={() => onPick(row.playerId)}>
                    {name}
                  </button>
                ) : (
                  <span>{name}</span>
                )}
              </th>
              <td className={clsx('muted', styles.optional)}>
                {[wins - cut.wins, draws, losses - cut.losses].join('–')}
              </td>
              {criteria.map((criterion, index) => (
                <td key={criterion} className={index === 0 ? 'figure' : 'muted'}>
                  {index === 0 && showsStreaks && countsDouble(row) && <Streak wins={row.streak} />}
                  {row.scores[criterion] !== undefined && formatNumber(row.scores[criterion])}
                </td>
              ))}
              <td className={clsx('muted', styles.optional)}>{row.seed}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
