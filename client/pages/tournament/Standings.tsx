import '../../ui/table.css';
import { clsx } from 'clsx';
import flame from 'game-icon:flame';
import type { ReactNode } from 'react';
import type {
  Criterion,
  EntrantStanding,
  Tournament,
} from '../../../shared/protocol/tournament.ts';
import { CRITERION_NAMES } from '../../../shared/tournaments/formats.ts';
import { Icon } from '../../ui/Icon.tsx';
import { countsDouble } from './continuous-text.ts';
import { pairsContinuously } from './progress.ts';
import styles from './Standings.module.css';

export const SHORT_NAMES: Record<Criterion, string> = {
  points: 'Pts',
  wins: 'Won',
  buchholz: 'BH',
  headToHead: 'H2H',
  sonnebornBerger: 'SB',
  games: '+/−',
};

const STATUS_LABELS = { in: '', out: 'out', left: 'withdrew', removed: 'removed' };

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
  if (onBreak) return 'on a break';
  // Whoever is offline is not paired.
  if (status === 'in' && !online && pairsContinuously(tournament)) return 'away';
  const isOver = tournament.phase === 'finished';
  return (isOver && status === 'out' ? '' : STATUS_LABELS[status]) || (bot ? 'bot' : '');
}

function Streak({ wins }: { wins: number | undefined }): ReactNode {
  const meaning = `${wins} wins in a row: the next result counts double`;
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
      <bdi>{row.name}</bdi> {word && <small className="muted">{word}</small>}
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
    <table className={clsx('table', styles.standings)} aria-label="Standings">
      <thead className="caption">
        <tr>
          <th scope="col">
            <abbr title="Rank">#</abbr>
          </th>
          <th scope="col" className="who">
            Player
          </th>
          <th scope="col" className={styles.optional}>
            <abbr
              title={
                tournament.topCut
                  ? 'Wins, draws and losses before the cut'
                  : 'Wins, draws and losses'
              }
            >
              W–D–L
            </abbr>
          </th>
          {criteria.map((criterion) => (
            <th key={criterion} scope="col">
              <abbr title={CRITERION_NAMES[criterion]}>{SHORT_NAMES[criterion]}</abbr>
            </th>
          ))}
          <th scope="col" className={styles.optional}>
            Seed
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const isGuest = marksGuests && !row.bot && !row.memberId;
          const name = (
            <>
              <Name row={row} tournament={tournament} />
              {isGuest && <small className="warning"> guest</small>}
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
                  {row.scores[criterion]}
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
