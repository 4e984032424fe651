import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { Season } from '../../../../shared/protocol/season.ts';
import { request } from '../../../net/request.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Form, SubmitButton } from '../../../ui/Form.tsx';
import { useAction, type Task } from '../../../ui/use-action.ts';
import { SeasonFields, type SeasonChoices } from './SeasonFields.tsx';

const GUEST_WAYS = {
  join: t({
    message: 'Join the table',
    comment: 'What guests do when a night ends. Half a phone wide.',
  }),
  stay: t({
    message: 'Stay guests',
    comment: 'What guests do when a night ends. Half a phone wide.',
  }),
};

interface SeasonSettingsProps {
  season: Season;
  onSaved: () => void;
}

export function SeasonSettings({ season, onSaved }: SeasonSettingsProps): ReactNode {
  const action = useAction();
  const [chosen, setChosen] = useState<SeasonChoices>({
    name: season.name,
    counted: season.counted,
  });
  // Sent only if chosen here, since until then adding a roster turns it off.
  const [enrolsGuests, setEnrolsGuests] = useState<boolean>();
  const enrols = enrolsGuests ?? season.enrolsGuests;
  const save: Task = async () => {
    const reply = await request('season:edit', { seasonId: season.id, ...chosen, enrolsGuests });
    if (reply.ok) onSaved();
    return reply;
  };
  return (
    <Form onSubmit={() => action.run(save)}>
      <SeasonFields chosen={chosen} onChange={setChosen} />
      <div>
        <Choice
          legend={t`Guests, when a night ends`}
          options={['join', 'stay']}
          value={enrols ? 'join' : 'stay'}
          labelOf={(way) => GUEST_WAYS[way]}
          onChange={(way) => setEnrolsGuests(way === 'join')}
        />
        <small className="muted">
          {enrols
            ? t`Whoever plays becomes a member, unless a member has that name already.`
            : t`A guest earns no points until you make them a member.`}
        </small>
      </div>
      <SubmitButton action={action} label={t`Save the changes`} />
    </Form>
  );
}
