import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import swords from 'game-icon:crossed-swords';
import type { ReactNode } from 'react';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { request } from '../../../net/request.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { Button } from '../../../ui/Button.tsx';
import { DialogButton } from '../../../ui/Dialog.tsx';
import { Empty } from '../../../ui/Empty.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../../ui/use-action.ts';
import { entrantName } from '../labels.ts';
import { isUnderWay, playingNow } from '../progress.ts';
import { isFeatured } from '../show/importance.ts';
import { PairingList } from '../show/PairingList.tsx';
import styles from './FeatureButton.module.css';

const MATCHES = 6;

const gameToFeature = ({ status, matchIds }: Pairing): string | undefined =>
  status === 'playing' ? matchIds.at(-1) : undefined;

function stateOf(pairing: Pairing): string {
  if (pairing.status !== 'playing') return t({ message: 'Over', context: 'status' });
  if (!pairing.live) return t`Between games`;
  if (pairing.live.start) return t({ message: 'Ready', context: 'status' });
  return isUnderWay(pairing) ? t`In battle` : t({ message: 'Building', context: 'status' });
}

function Choices({
  tournament,
  onDone,
}: {
  tournament: Tournament;
  onDone: () => void;
}): ReactNode {
  const action = useAction();
  const feature =
    (matchId: string | null): Task =>
    async () => {
      const reply = await request('tournament:feature', { tournamentId: tournament.id, matchId });
      if (reply.ok) onDone();
      return reply;
    };
  return (
    <>
      <p className="muted">
        {t`The projector and the overlay show your choice until it is decided. Left alone, they pick the match with most at stake.`}
      </p>
      <PairingList
        tournament={tournament}
        candidates={playingNow(tournament)}
        label={t`Matches in play`}
        size={MATCHES}
        empty={<Empty icon={swords} text={t`No match is in play just now.`} />}
      >
        {(pairing) => {
          const matchId = gameToFeature(pairing);
          return (
            <Button
              className={styles.match}
              aria-pressed={isFeatured(tournament, pairing)}
              aria-disabled={!matchId}
              onClick={() => matchId && action.run(feature(matchId))}
            >
              {pairing.sides.map((playerId) => (
                <bdi key={playerId} className="clip">
                  {entrantName(tournament, playerId)}{' '}
                </bdi>
              ))}
              <span className={clsx('caption', styles.state)}>
                {isFeatured(tournament, pairing)
                  ? t({
                      message: 'Featured',
                      comment: 'The state of the match that the projector shows.',
                    })
                  : stateOf(pairing)}
              </span>
            </Button>
          );
        }}
      </PairingList>
      <ErrorText message={action.error} />
      {tournament.featuredMatchId !== null && (
        <ActionButton action={action} task={feature(null)}>
          {t`Let the projector choose`}
        </ActionButton>
      )}
    </>
  );
}

export function FeatureButton({ tournament }: { tournament: Tournament }): ReactNode {
  return (
    <DialogButton label={t`Feature a match`} title={t`Feature a match`}>
      {(close) => <Choices tournament={tournament} onDone={close} />}
    </DialogButton>
  );
}

interface FeatureToggleProps {
  tournament: Tournament;
  pairing: Pairing;
}

/** Features one pairing, or gives the choice back if it is featured. */
export function FeatureToggle({ tournament, pairing }: FeatureToggleProps): ReactNode {
  const action = useAction();
  const gameId = gameToFeature(pairing);
  if (!gameId) return null;
  const matchId = isFeatured(tournament, pairing) ? null : gameId;
  return (
    <>
      <ActionButton
        action={action}
        task={() => request('tournament:feature', { tournamentId: tournament.id, matchId })}
      >
        {matchId ? t`Feature this match` : t`Let the projector choose`}
      </ActionButton>
      <ErrorText message={action.error} />
    </>
  );
}
