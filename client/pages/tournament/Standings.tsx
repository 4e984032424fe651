import '../../ui/table.css';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type {
  Criterion,
  EntrantStanding,
  Tournament,
} from '../../../shared/protocol/tournament.ts';
import { CRITERION_NAMES } from '../../../shared/tournaments/formats.ts';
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
}

function Name({ row, isOver }: { row: EntrantStanding; isOver: boolean }): ReactNode {
  const word =
    (isOver && row.status === 'out' ? '' : STATUS_LABELS[row.status]) || (row.bot && 'bot');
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
}: StandingsProps): ReactNode {
  const { criteria, phase, championId } = tournament;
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
          const name = <Name row={row} isOver={phase === 'finished'} />;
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
