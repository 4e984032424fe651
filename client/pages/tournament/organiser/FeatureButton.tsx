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
  if (pairing.status !== 'playing') return 'Over';
  if (!pairing.live) return 'Between games';
  if (pairing.live.start) return 'Ready';
  return isUnderWay(pairing) ? 'In battle' : 'Building';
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
        The projector and the overlay show your choice until it is decided. Left alone, they pick
        the match with most at stake.
      </p>
      <PairingList
        tournament={tournament}
        candidates={playingNow(tournament)}
        label="Matches in play"
        size={MATCHES}
        empty={<Empty icon={swords} text="No match is in play just now." />}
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
                {isFeatured(tournament, pairing) ? 'Featured' : stateOf(pairing)}
              </span>
            </Button>
          );
        }}
      </PairingList>
      <ErrorText message={action.error} />
      {tournament.featuredMatchId !== null && (
        <ActionButton action={action} task={feature(null)}>
          Let the projector choose
        </ActionButton>
      )}
    </>
  );
}

export function FeatureButton({ tournament }: { tournament: Tournament }): ReactNode {
  return (
    <DialogButton label="Feature a match" title="Feature a match">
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
        {matchId ? 'Feature this match' : 'Let the projector choose'}
      </ActionButton>
      <ErrorText message={action.error} />
    </>
  );
}
