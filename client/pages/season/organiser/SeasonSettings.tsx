import { useState, type ReactNode } from 'react';
import type { Season } from '../../../../shared/protocol/season.ts';
import { request } from '../../../net/request.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Form, SubmitButton } from '../../../ui/Form.tsx';
import { useAction, type Task } from '../../../ui/use-action.ts';
import { SeasonFields, type SeasonChoices } from './SeasonFields.tsx';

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
          legend="When a night ends, guests"
          options={['join the table', 'stay guests']}
          value={enrols ? 'join the table' : 'stay guests'}
          onChange={(way) => setEnrolsGuests(way === 'join the table')}
        />
        <small className="muted">
          {enrols
            ? 'Whoever plays becomes a member, unless a member has that name already.'
            : 'A guest earns no points until you make them a member.'}
        </small>
      </div>
      <SubmitButton action={action} label="Save the changes" />
    </Form>
  );
}
