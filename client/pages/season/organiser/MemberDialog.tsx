import { t } from '@lingui/core/macro';
import { useId, useState, type ReactNode } from 'react';
import { MAX_PLAYER_NAME_LENGTH } from '../../../../shared/protocol/limits.ts';
import { request } from '../../../net/request.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Dialog, DialogButton } from '../../../ui/Dialog.tsx';
import { Field } from '../../../ui/Field.tsx';
import { Form, SubmitButton } from '../../../ui/Form.tsx';
import { isolated, shownName } from '../../../ui/player-name.ts';
import { useAction, type Task } from '../../../ui/use-action.ts';
import { MemberNameField } from './MemberNameField.tsx';
import { MergeForm } from './MergeForm.tsx';
import type { RosterMember, RosterProps } from './RosterPage.tsx';
import { ShownCard } from './ShownCard.tsx';

interface MemberDialogProps extends RosterProps {
  member: RosterMember;
  onClose: () => void;
}

function MemberForm({ season, roster, member, onClose }: MemberDialogProps): ReactNode {
  const action = useAction();
  const teamsId = useId();
  const [name, setName] = useState(member.name);
  const [team, setTeam] = useState(member.team ?? '');
  const teams = new Set(roster.members.flatMap((each) => each.team ?? []));
  const save: Task = async () => {
    const reply = await request('season:editMember', {
      seasonId: season.id,
      memberId: member.memberId,
      // "Deleted player" is no name that may be sent.
      name: name === member.name ? undefined : name,
      team: team.trim() || null,
    });
    if (reply.ok) onClose();
    return reply;
  };
  return (
    <Form onSubmit={() => action.run(save)}>
      <MemberNameField
        label={t({ message: 'Name', context: 'person' })}
        name={name}
        onChange={setName}
      />
      <Field label={t`Team`}>
        <input
          className="input"
          dir="auto"
          list={teamsId}
          placeholder={t`No team`}
          maxLength={MAX_PLAYER_NAME_LENGTH}
          value={team}
          onChange={({ target }) => setTeam(target.value)}
        />
      </Field>
      <datalist id={teamsId}>
        {[...teams].map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
      <SubmitButton action={action} label={t`Save the changes`} />
    </Form>
  );
}

function statusOf({ card, checkedIn }: RosterMember): string {
  if (!card) return t`They deleted their data. A new name brings them back, with a new card.`;
  return checkedIn
    ? t`A device is checked in as this member.`
    : t`No device is checked in as this member.`;
}

/** The organiser's actions on one member. It closes when they leave the roster. */
export function MemberDialog(props: MemberDialogProps): ReactNode {
  const { season, roster, member, onClose } = props;
  const { memberId, card } = member;
  const name = shownName(member);
  return (
    <Dialog title={name} onClose={onClose}>
      <p className="muted">{statusOf(member)}</p>
      <MemberForm {...props} />
      {card && (
        <DialogButton label={t`Show or replace the card`} title={t`Personal card`}>
          <ShownCard season={season} member={{ ...member, card }} />
        </DialogButton>
      )}
      {roster.members.length > 1 && (
        <DialogButton label={t`Merge with another entry`} title={t`Merge two entries`}>
          <MergeForm season={season} roster={roster} member={member} onDone={onClose} />
        </DialogButton>
      )}
      <Confirm
        label={t({ message: 'Remove', context: 'roster' })}
        className="danger"
        question={t`Remove this member?`}
        answer={t`Yes, remove`}
        task={() => request('season:removeMember', { seasonId: season.id, memberId })}
      >
        {t`${{ name: isolated(name) }} leaves the table, and their card stops working. They become a guest in the nights that they played.`}
      </Confirm>
    </Dialog>
  );
}
