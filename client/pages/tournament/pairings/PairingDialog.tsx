import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { isKnockout } from '../../../../shared/tournaments/formats.ts';
import { matchPath } from '../../../net/address.ts';
import { request } from '../../../net/request.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { causeSentence } from '../result-text.ts';
import { entrantName, roundOf } from '../labels.ts';
import { FeatureToggle } from '../organiser/FeatureButton.tsx';
import { CrowdSplit } from '../show/CrowdSplit.tsx';
import { startSentence } from '../show/start-text.ts';
import { PairingCard } from './PairingCard.tsx';
import styles from './PairingDialog.module.css';

interface PairingProps {
  tournament: Tournament;
  pairing: Pairing;
}

function Corrections({ tournament, pairing }: PairingProps): ReactNode {
  const isBracket = isKnockout(tournament.format) || pairing.bracket === 'cut';
  const choices = [...pairing.playerIds, ...(isBracket ? [] : [null])].filter((winnerId) =>
    winnerId === null
      ? pairing.status !== 'drawn'
      : winnerId !== pairing.winnerId || pairing.forfeitedBy.includes(winnerId),
  );
  const hasReset =
    pairing.bracket === 'final' && pairing.round < (tournament.lastRounds.final ?? 0);
  const consequences = [
    tournament.phase === 'finished' && t`The final places can change.`,
    pairing.live && t`The game in play is called off.`,
    hasReset && t`The reset final no longer counts, unless you change this back.`,
    isBracket &&
      pairing.bracket !== 'final' &&
      t`Later matches that get other players are played again, unless you change this back.`,
    !isBracket &&
      tournament.format === 'continuous' &&
      t`The streaks and points of their later matches are counted again.`,
    !isBracket && tournament.topCut > 0 && t`A top cut that has begun stays as it is.`,
    t`The change goes in the log, which everyone can read.`,
  ]
    .filter(Boolean)
    .join(' ');
  return (
    <>
      <h3 className="caption">{t`Correct the result`}</h3>
      {choices.map((winnerId) => (
        <Confirm
          key={winnerId}
          className={styles.correction}
          label={
            winnerId
              ? t`Give the win to ${{ winner: entrantName(tournament, winnerId) }}`
              : t`Make it a draw`
          }
          question={t`Change the result?`}
          answer={t`Yes, change it`}
          task={() =>
            request('tournament:correct', {
              tournamentId: tournament.id,
              pairingId: pairing.id,
              winnerId,
            })
          }
        >
          {consequences}
        </Confirm>
      ))}
    </>
  );
}

export function PairingDialog(
  props: PairingProps & { isOrganiser: boolean; onClose: () => void },
): ReactNode {
  const { tournament, pairing, isOrganiser, onClose } = props;
  const { matchIds, live, status } = pairing;
  return (
    <Dialog title={roundOf(tournament, pairing)} onClose={onClose}>
      <PairingCard tournament={tournament} pairing={pairing} />
      <p className="muted">{startSentence(tournament, pairing) ?? causeSentence(pairing)}</p>
      {pairing.picks && <CrowdSplit tournament={tournament} pairing={pairing} />}
      <div className="row">
        {matchIds.map((matchId, index) => {
          const isLive = matchId === live?.matchId;
          return (
            <Link
              key={matchId}
              href={matchPath(matchId)}
              className={isLive ? 'button primary' : 'button'}
            >
              {isLive
                ? t`Watch live`
                : matchIds.length > 1
                  ? t`Game ${{ number: index + 1 }}`
                  : t`See the match`}
            </Link>
          );
        })}
        {isOrganiser && <FeatureToggle tournament={tournament} pairing={pairing} />}
      </div>
      {isOrganiser && status !== 'pending' && (
        <Corrections tournament={tournament} pairing={pairing} />
      )}
    </Dialog>
  );
}
