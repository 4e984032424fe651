import type { ReactNode } from 'react';
import { NameList } from './NameList.tsx';
import type { RosterMember } from './RosterPage.tsx';

interface MemberListProps {
  label: string;
  members: RosterMember[];
  chosenIds?: string[];
  onPick: (memberId: string) => void;
}

export function MemberList({ label, members, chosenIds, onPick }: MemberListProps): ReactNode {
  return (
    <NameList
      label={label}
      people={members}
      idOf={({ memberId }) => memberId}
      noteOf={({ team }) => team}
      isChosen={chosenIds && (({ memberId }) => chosenIds.includes(memberId))}
      onPick={({ memberId }) => onPick(memberId)}
    />
  );
}
