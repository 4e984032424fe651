import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import type { Member } from '../../../../shared/protocol/season.ts';
import { Button } from '../../../ui/Button.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { Field } from '../../../ui/Field.tsx';
import type { Action } from '../../../ui/use-action.ts';
import { findNames } from './find-names.ts';
import { MemberFace } from './MemberFace.tsx';
import styles from './NamePicker.module.css';

const MAX_WITHOUT_SEARCH = 8;
/** Each has a drawn face, and hundreds of those would stall an old phone. */
const MAX_SHOWN = 60;

interface NamePickerProps {
  members: Member[];
  action: Action;
  onPick: (member: Member) => void;
}

export function NamePicker({ members, action, onPick }: NamePickerProps): ReactNode {
  const [search, setSearch] = useState('');
  const found = findNames(members, search);
  const isSearchable = members.length > MAX_WITHOUT_SEARCH;
  return (
    <>
      {isSearchable && (
        <Field label={t`Find your name`}>
          <input
            className="input"
            type="search"
            dir="auto"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </Field>
      )}
      <ErrorText message={action.error} />
      <div className={clsx('stack', isSearchable && styles.results)}>
        <ul className={styles.names} aria-label={t`Members`}>
          {found.slice(0, MAX_SHOWN).map((member) => (
            <li key={member.memberId}>
              <Button
                className={styles.member}
                aria-disabled={action.isBusy}
                onClick={() => onPick(member)}
              >
                <MemberFace name={member.name} className={styles.face} />
                <bdi className={styles.name}>{member.name}</bdi>{' '}
                {member.team && (
                  <bdi className={clsx('clip muted', styles.team)}>{member.team}</bdi>
                )}
              </Button>
            </li>
          ))}
        </ul>
        <p className="muted" role="status">
          {found.length === 0 && t`No member has that name. If you are new, enter as a guest.`}
          {found.length > MAX_SHOWN && t`There are more members. Type a part of your name above.`}
        </p>
      </div>
    </>
  );
}
