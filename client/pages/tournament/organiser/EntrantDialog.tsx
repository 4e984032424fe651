import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { MAX_PLAYER_NAME_LENGTH } from '../../../../shared/protocol/limits.ts';
import type { EntrantStanding, Tournament } from '../../../../shared/protocol/tournament.ts';
import { tournamentPath } from '../../../net/address.ts';
import { request } from '../../../net/request.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { Select } from '../../../ui/Field.tsx';
import { Form } from '../../../ui/Form.tsx';
import { shownName } from '../../../ui/player-name.ts';
import { useAction, type Task } from '../../../ui/use-action.ts';
import { ShareLink } from '../../ShareLink.tsx';

interface EntrantDialogProps {
  tournament: Tournament;
  entrant: EntrantStanding;
  onClose: () => void;
}

function removalWarning({ phase, format, lastRounds }: Tournament): string {
  if (phase === 'open') return t`They cannot enter again unless you reinstate them.`;
  if (format === 'continuous' && phase !== 'finished' && !lastRounds.cut)
    return t`They forfeit a match in play, are not paired again and rank last, unless you reinstate them.`;
  return phase === 'finished'
    ? t`They rank last and the others move up, unless you reinstate them. No result changes.`
    : t`They forfeit their remaining matches and rank last, unless you reinstate them.`;
}

/** The organiser's actions on one entrant. Using a seat code changes their id, which closes it. */
export function EntrantDialog({ tournament, entrant, onClose }: EntrantDialogProps): ReactNode {
  const { id: tournamentId, phase, seeding, standings, address } = tournament;
  const { playerId, status, bot, rank } = entrant;
  const about = { tournamentId, playerId };
  const action = useAction();
  const [name, setName] = useState(entrant.name);
  const [code, setCode] = useState<string>();
  const isAbsent = status === 'left' || status === 'removed';
  const activeIds = standings.filter((each) => each.status === 'in').map((each) => each.playerId);

  const makeCode: Task = async () => {
    const reply = await request('tournament:seatCode', about);
    if (reply.ok) setCode(reply.code);
    return reply;
  };
  const seedAs = (seed: number): void => {
    const playerIds = activeIds.filter((id) => id !== playerId).toSpliced(seed - 1, 0, playerId);
    action.run(() => request('tournament:seed', { tournamentId, seeding, playerIds }));
  };

  if (code) {
    const path = `${tournamentPath(tournamentId)}/claim?name=${encodeURIComponent(entrant.name)}#${code}`;
    return (
      <Dialog title={shownName(entrant)} onClose={onClose}>
        <ShareLink path={path} base={address} label={t`Seat link`}>
          <p>
            {t`The phone that scans this takes over the seat, and the old one loses it. It works once.`}
          </p>
        </ShareLink>
      </Dialog>
    );
  }
  return (
    <Dialog title={shownName(entrant)} onClose={onClose}>
      <Form
        className="field-row"
        onSubmit={() => action.run(() => request('tournament:rename', { ...about, name }))}
      >
        <input
          className="input"
          aria-label={t`Name in this tournament`}
          dir="auto"
          maxLength={MAX_PLAYER_NAME_LENGTH}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" aria-disabled={action.isBusy}>
          {t`Rename`}
        </Button>
      </Form>
      {phase === 'open' && seeding === 'manual' && !isAbsent && (
        <Select
          label={t({ message: 'Seed', context: 'tournament' })}
          options={activeIds.map((_, index) => index + 1)}
          value={rank}
          labelOf={String}
          onChange={seedAs}
        />
      )}
      <ErrorText message={action.error} />
      {phase !== 'finished' && !bot && (
        <ActionButton action={action} task={makeCode}>
          {t`Move to another phone`}
        </ActionButton>
      )}
      {(status === 'removed' || (status === 'left' && !tournament.endedEarly)) && (
        <ActionButton action={action} task={() => request('tournament:reinstate', about)}>
          {t`Reinstate`}
        </ActionButton>
      )}
      {status !== 'removed' && (
        <Confirm
          label={t`Remove`}
          className="danger"
          question={t`Remove this entrant?`}
          answer={t`Yes, remove`}
          task={() => request('tournament:remove', about)}
        >
          {removalWarning(tournament)}
        </Confirm>
      )}
    </Dialog>
  );
}
