import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SEATS, type Seat } from '../../../../shared/engine/seat.ts';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { matchPath } from '../../../net/address.ts';
import { Glyph } from '../../../ui/Icon.tsx';
import { isolated } from '../../../ui/player-name.ts';
import { ordinal, roundOf, seedIn } from '../labels.ts';
import { crowdShares, pickCountText } from './crowd.ts';
import { CrowdBar } from './CrowdSplit.tsx';
import { isFeatured } from './importance.ts';
import { cardSentence, refusalSentence } from './pick-text.ts';
import { predictionOf, takesPicks } from './picks.ts';
import type { Picks } from './use-picks.ts';
import styles from './PickCard.module.css';

interface PickCardProps {
  tournament: Tournament;
  pairing: Pairing;
  picks: Picks;
  onPick: (winnerId: string) => void;
}

interface SideProps extends Omit<PickCardProps, 'picks'> {
  side: Seat;
  pickedId: string | undefined;
}

function Side({ tournament, pairing, side, pickedId, onPick }: SideProps): ReactNode {
  const entrant = tournament.standings.find(({ playerId }) => playerId === pairing.sides[side]);
  if (!entrant) return null;
  const { playerId, name, rank, wins, draws, losses } = entrant;
  const [isOpen, isPicked] = [takesPicks(pairing), pickedId === playerId];
  const share = crowdShares(pairing)?.[side];
  const isRanked = wins + draws + losses > 0 && pairing.bracket === 'main';
  return (
    <button
      type="button"
      className={styles.side}
      data-side={side}
      aria-label={`Pick ${isolated(name)}`}
      aria-pressed={isPicked}
      aria-disabled={!isOpen}
      onClick={() => isOpen && !isPicked && onPick(playerId)}
    >
      <strong className={styles.name}>
        {isPicked && <Glyph name="check" />}
        <bdi className="clip">{name}</bdi>
      </strong>
      <small>
        {pairing.winnerId === playerId
          ? 'Winner'
          : isRanked && tournament.criteria[0] === 'points'
            ? `${ordinal(rank)} place`
            : `Seed ${seedIn(pairing, entrant)}`}
        {share !== undefined && <b> · {share}%</b>}
      </small>
    </button>
  );
}

/** One pairing to predict. Its height never changes, so the cards below it stay in place. */
export function PickCard({ tournament, pairing, picks, onPick }: PickCardProps): ReactNode {
  const refusal = picks.refusal?.pairingId === pairing.id ? picks.refusal : null;
  const prediction = predictionOf(pairing, picks.saved);
  const sendingId = picks.sending[pairing.id];
  const isOpen = takesPicks(pairing);
  const hasChanged = picks.changedIds.includes(pairing.id);

  const isTooLate = refusal?.code === 'ERR_WRONG_PHASE' && pairing.status === 'playing';
  const problem = refusal && (isOpen || isTooLate) ? refusalSentence(refusal) : null;

  return (
    <div className={styles.card} data-result={prediction?.result}>
      <p className={clsx('caption', styles.head)}>
        <span className={clsx('clip', isFeatured(tournament, pairing) && styles.featured)}>
          {isFeatured(tournament, pairing) ? 'Featured match' : roundOf(tournament, pairing)}
        </span>
        {pairing.live && !isOpen ? (
          <Link href={matchPath(pairing.live.matchId)} className={styles.watch}>
            <Glyph name="eye" /> Watch
          </Link>
        ) : (
          pairing.picks && <span>{pickCountText(pairing)}</span>
        )}
      </p>
      <div className={styles.sides}>
        {SEATS.map((side) => (
          <Side
            key={side}
            tournament={tournament}
            pairing={pairing}
            side={side}
            pickedId={sendingId ?? prediction?.winnerId}
            onPick={onPick}
          />
        ))}
        <span className={styles.versus} aria-hidden="true">
          vs
        </span>
      </div>
      <CrowdBar shares={crowdShares(pairing)} />
      <p
        className={clsx('clip', styles.status, problem && 'error')}
        aria-live={(prediction ?? sendingId ?? refusal) ? 'polite' : 'off'}
      >
        {sendingId
          ? 'Saving your pick…'
          : (problem ?? cardSentence(pairing, prediction, hasChanged))}
      </p>
    </div>
  );
}
