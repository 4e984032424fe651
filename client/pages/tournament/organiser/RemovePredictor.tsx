import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { Predictor, Tournament } from '../../../../shared/protocol/tournament.ts';
import { request } from '../../../net/request.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { DialogButton } from '../../../ui/Dialog.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { isolated } from '../../../ui/player-name.ts';
import { useAction, type Task } from '../../../ui/use-action.ts';

/** The server does not list removed predictors, so only those removed here can be put back. */
export function RemovePredictor({ tournament }: { tournament: Tournament }): ReactNode {
  const action = useAction();
  const [removedHere, setRemovedHere] = useState<Predictor[]>([]);
  const { id: tournamentId, predictors } = tournament;
  const setRemoved =
    (predictor: Predictor, removed: boolean, close: () => void): Task =>
    async () => {
      const { playerId } = predictor;
      const reply = await request('tournament:removePredictor', {
        tournamentId,
        playerId,
        removed,
      });
      if (!reply.ok) return reply;
      const others = removedHere.filter((each) => each.playerId !== playerId);
      setRemovedHere(removed ? [...others, predictor] : others);
      close();
      return reply;
    };
  if (predictors.length === 0 && removedHere.length === 0) return null;
  return (
    <DialogButton label={t`Remove a predictor`} title={t`Remove a predictor`} className="quiet">
      {(close) => (
        <>
          <p className="muted">
            {t`This keeps a rude name off the list, the projector and the podium. Their picks still count in the crowd's split.`}
          </p>
          {predictors.map((each) => (
            <ActionButton
              key={each.playerId}
              action={action}
              task={setRemoved(each, true, close)}
              className="danger"
            >
              <span className="clip">{t`Remove ${{ name: isolated(each.name) }}`}</span>
            </ActionButton>
          ))}
          {removedHere.map((each) => (
            <ActionButton key={each.playerId} action={action} task={setRemoved(each, false, close)}>
              <span className="clip">{t`Put ${{ name: isolated(each.name) }} back`}</span>
            </ActionButton>
          ))}
          <ErrorText message={action.error} />
        </>
      )}
    </DialogButton>
  );
}
