import { plural, t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { SEATS, type Seat } from '../../../../shared/engine/seat.ts';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { Glyph } from '../../../ui/Icon.tsx';
import { entrantName } from '../labels.ts';
import { isUnderWay } from '../progress.ts';
import styles from './PairingCard.module.css';

export interface PairingsProps {
  tournament: Tournament;
  myId?: string;
  /** Makes the cards buttons. */
  onPick?: (pairingId: string) => void;
}

/** A series shows its score for both sides or for neither, and only where the score decided it. */
function showsScore({ bestOf }: Tournament, { cause, wins, sides, winnerId }: Pairing): boolean {
  const lead = (wins[0] - wins[1]) * (winnerId === sides[0] ? 1 : -1);
  return bestOf > 1 && winnerId !== null && cause !== 'organiser' && lead > 0;
}

function Mark({
  tournament,
  pairing,
  seat,
}: {
  tournament: Tournament;
  pairing: Pairing;
  seat: Seat;
}): ReactNode {
  const { status, winnerId, sides, wins, live, cause, forfeitedBy } = pairing;
  const playerId = sides[seat];
  if (playerId === null || status === 'pending' || status === 'bye') return null;
  const score = tournament.bestOf > 1 ? wins[seat] : null;
  if (status === 'playing') {
    const isBuilding = live?.waitingFor.includes(playerId);
    return (
      <>
        {live && (live.waitingFor.length > 0 || live.start) && (
          <span
            className={isBuilding ? 'muted' : 'good'}
            data-building={isBuilding}
            role="img"
            aria-label={
              isBuilding
                ? t({ message: 'building', context: 'status' })
                : live.start
                  ? t`ready, waiting to start`
                  : t`ready`
            }
          >
            {isBuilding ? '…' : <Glyph name="check" />}
          </span>
        )}
        {score}
      </>
    );
  }
  if (status === 'drawn')
    return pairing.points ? (
      <abbr title={t({ message: 'Drawn', context: 'result' })}>
        {t({ message: 'D', context: 'result', comment: 'One letter for: drawn' })}
      </abbr>
    ) : (
      '½'
    );
  const hasWon = winnerId === playerId;
  const finalScore = showsScore(tournament, pairing) ? score : null;
  if (forfeitedBy.includes(playerId)) {
    return (
      <>
        <abbr title={t`Forfeited`}>
          {t({ message: 'F', context: 'result', comment: 'One letter for: forfeited' })}
        </abbr>
        {finalScore}
      </>
    );
  }
  if (cause === 'seed' && hasWon)
    return (
      <abbr title={t`Drawn, and advanced as the higher seed`}>
        {t({ message: 'Seed', context: 'tournament' })}
      </abbr>
    );
  return (
    finalScore ??
    (hasWon ? t({ message: 'W', context: 'result', comment: 'One letter for: won' }) : null)
  );
}

function Points({ points }: { points: number }): ReactNode {
  return (
    <span
      className={styles.points}
      role="img"
      aria-label={plural(points, { one: '# point', other: '# points' })}
    >
      {points > 0 ? `+${points}` : 0}
    </span>
  );
}

/** Stands in a bracket where no pairing will be played. */
export const EmptyCard = (): ReactNode => <div className={clsx(styles.card, styles.empty)} />;

export function PairingCard({
  tournament,
  pairing,
  myId,
  onPick,
}: PairingsProps & { pairing: Pairing }): ReactNode {
  const { id, sides, status, winnerId, playerIds } = pairing;
  const isSettled = status !== 'pending' && status !== 'playing' && status !== 'drawn';
  const lines = SEATS.map((seat) => {
    const playerId = sides[seat];
    const result =
      !isSettled || playerId === null ? undefined : playerId === winnerId ? 'won' : 'lost';
    return (
      <span key={seat} className={styles.side} data-result={result} data-mine={playerId === myId}>
        {playerId === null ? (
          <span className="muted">
            {status === 'bye'
              ? t({
                  message: 'Bye',
                  comment: 'In place of the opponent of someone who has none this round.',
                })
              : '—'}
          </span>
        ) : (
          <bdi className="clip">{entrantName(tournament, playerId)}</bdi>
        )}
        <span
          className={styles.mark}
          data-part="pairing-mark"
          data-score={showsScore(tournament, pairing)}
        >
          <Mark tournament={tournament} pairing={pairing} seat={seat} />
          {pairing.points && <Points points={pairing.points[seat]} />}
        </span>
      </span>
    );
  });
  const state = isUnderWay(pairing) ? 'battle' : status;
  return onPick && playerIds.length === 2 ? (
    <button type="button" className={styles.card} data-state={state} onClick={() => onPick(id)}>
      {lines}
    </button>
  ) : (
    <div className={styles.card} data-state={state}>
      {lines}
    </div>
  );
}
