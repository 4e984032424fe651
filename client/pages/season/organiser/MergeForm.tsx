import { plural, t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { request } from '../../../net/request.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { Button } from '../../../ui/Button.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { isolated, shownName } from '../../../ui/player-name.ts';
import { useAction, type Task } from '../../../ui/use-action.ts';
import { MemberList } from './MemberList.tsx';
import { NameList } from './NameList.tsx';
import type { RosterMember, RosterProps } from './RosterPage.tsx';

interface MergeFormProps extends RosterProps {
  member: RosterMember;
  onDone: () => void;
}

/** Asks for the other entry, and then which of the two stays. */
export function MergeForm({ season, roster, member, onDone }: MergeFormProps): ReactNode {
  const action = useAction();
  const [otherId, setOtherId] = useState<string | null>(null);
  const [keepsOther, setKeepsOther] = useState(true);
  const others = roster.members.filter(({ memberId }) => memberId !== member.memberId);
  const other = others.find(({ memberId }) => memberId === otherId);
  if (!other) {
    return (
      <>
        <p>{t`Which entry is the same person as ${{ name: isolated(shownName(member)) }}?`}</p>
        <MemberList label={t`Other members`} members={others} onPick={setOtherId} />
      </>
    );
  }

  // Someone who deleted their data has no name or card to keep.
  const hasChoice = member.card !== null && other.card !== null;
  const [kept, dropped] = (hasChoice ? keepsOther : other.card) ? [other, member] : [member, other];
  const recordOf = ({ memberId }: RosterMember): string => {
    const standing = season.standings.find((each) => each.memberId === memberId);
    const nights = plural(
      { count: standing?.results.length ?? 0 },
      { one: '# night', other: '# nights' },
    );
    return [nights, t`${{ points: standing?.points ?? 0 }} pts`].join(' · ');
  };
  const merge: Task = async () => {
    const reply = await request('season:merge', {
      seasonId: season.id,
      memberId: dropped.memberId,
      intoId: kept.memberId,
    });
    if (reply.ok) onDone();
    return reply;
  };
  return (
    <>
      {hasChoice && (
        <>
          <p>{t`Whose name and card stay?`}</p>
          <NameList
            label={t`The entry that stays`}
            people={[member, other]}
            idOf={({ memberId }) => memberId}
            noteOf={recordOf}
            isChosen={(each) => each === kept}
            onPick={(each) => setKeepsOther(each === other)}
          />
        </>
      )}
      <p role="status">
        {t`${{ kept: isolated(shownName(kept)) }} stays, and gains the results and devices of ${{ dropped: isolated(shownName(dropped)) }}, whose card stops working. If both played one night, the better result counts.`}
      </p>
      <p className="warning">{t`A merge cannot be undone.`}</p>
      <ErrorText message={action.error} />
      <ActionButton action={action} task={merge} className="primary">
        {t`Merge them`}
      </ActionButton>
      <Button className="quiet" onClick={() => setOtherId(null)}>
        {t`Choose another entry`}
      </Button>
    </>
  );
}
