import { selectOrdinal, t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SEATS, type Seat } from '../../../../shared/engine/seat.ts';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { formatPercent } from '../../../i18n/format.ts';
import { matchPath } from '../../../net/address.ts';
import { Glyph } from '../../../ui/Icon.tsx';
import { isolated, shownName } from '../../../ui/player-name.ts';
import { roundOf, seedIn } from '../labels.ts';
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
  const { playerId, rank, wins, draws, losses } = entrant;
  const name = shownName(entrant);
  const [isOpen, isPicked] = [takesPicks(pairing), pickedId === playerId];
  const player = isolated(name);
  const seed = seedIn(pairing, entrant);
  const share = crowdShares(pairing)?.[side];
  const isRanked = wins + draws + losses > 0 && pairing.bracket === 'main';
  return (
    <button
      type="button"
      className={styles.side}
      data-side={side}
      aria-label={t({ message: `Pick ${player}`, context: 'prediction' })}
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
          ? t`Winner`
          : isRanked && tournament.criteria[0] === 'points'
            ? selectOrdinal(rank, {
                one: '#st place',
                two: '#nd place',
                few: '#rd place',
                other: '#th place',
              })
            : t({ message: `Seed ${seed}`, context: 'tournament' })}
        {share !== undefined && <b> · {formatPercent(share / 100)}</b>}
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
          {isFeatured(tournament, pairing) ? t`Featured match` : roundOf(tournament, pairing)}
        </span>
        {pairing.live && !isOpen ? (
          <Link href={matchPath(pairing.live.matchId)} className={styles.watch}>
            <Glyph name="eye" /> {t`Watch`}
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
          {t`vs`}
        </span>
      </div>
      <CrowdBar shares={crowdShares(pairing)} />
      <p
        className={clsx('clip', styles.status, problem && 'error')}
        aria-live={(prediction ?? sendingId ?? refusal) ? 'polite' : 'off'}
      >
        {sendingId
          ? t`Saving your pick…`
          : (problem ?? cardSentence(pairing, prediction, hasChanged))}
      </p>
    </div>
  );
}
