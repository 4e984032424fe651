import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { Roster } from '../../../../shared/protocol/season.ts';
import { request } from '../../../net/request.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { Form, SubmitButton } from '../../../ui/Form.tsx';
import { isolated } from '../../../ui/player-name.ts';
import { useAction, type Task } from '../../../ui/use-action.ts';
import { MemberList } from './MemberList.tsx';
import { MemberNameField } from './MemberNameField.tsx';
import type { RosterProps } from './RosterPage.tsx';

export type Guest = Roster['guests'][number];

interface GuestDialogProps extends RosterProps {
  guest: Guest;
  onClose: () => void;
}

/** Makes a guest a new member, or says which member they are. */
export function GuestDialog({ season, roster, guest, onClose }: GuestDialogProps): ReactNode {
  const [adding, matching] = [useAction(), useAction()];
  const [name, setName] = useState(guest.name);
  const [memberId, setMemberId] = useState(guest.likelyMemberId);
  const members = roster.members.filter(({ card }) => card);
  const member = members.find((each) => each.memberId === memberId);
  const nights = season.tournaments.filter(({ id }) => guest.tournamentIds.includes(id));
  const nightNames = nights.map((night) => isolated(night.name)).join(' · ');
  const enrol = async (as: { name: string } | { memberId: string }): ReturnType<Task> => {
    const { playerId } = guest;
    const reply = await request('season:enrol', { seasonId: season.id, playerId, ...as });
    if (reply.ok) onClose();
    return reply;
  };

  return (
    <Dialog title={guest.name} onClose={onClose}>
      <p className="muted">{t`A guest at: ${nightNames}`}</p>
      {member ? (
        <>
          <p>
            {t`Is this the member ${{ name: isolated(member.name) }}? Then those nights count for that member. Unless the guest's device plays as another member, it plays as this one from now on.`}
          </p>
          <ErrorText message={matching.error} />
          <ActionButton
            action={matching}
            task={() => enrol({ memberId: member.memberId })}
            className="primary"
          >
            {t`Yes, the same person`}
          </ActionButton>
          <Button onClick={() => setMemberId(null)}>{t`No, someone else`}</Button>
        </>
      ) : (
        <>
          <Form onSubmit={() => adding.run(() => enrol({ name }))}>
            <MemberNameField label={t`Name as a member`} name={name} onChange={setName} />
            <SubmitButton action={adding} label={t`Add as a new member`} />
          </Form>
          {members.length > 0 && (
            <>
              <h3 className="caption">{t`Or say which member they are`}</h3>
              <MemberList label={t`Members`} members={members} onPick={setMemberId} />
            </>
          )}
        </>
      )}
    </Dialog>
  );
}
