import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import type { RosterImport } from '../../../../shared/protocol/season.ts';
import { messageText } from '../../../i18n/translate.ts';
import { Button } from '../../../ui/Button.tsx';
import { Portrait } from '../organiser/Portrait.tsx';
import styles from './RosterImport.module.css';

const FIRST_SHOWN = 12;

const TITLES = {
  planned: {
    refused: t({ message: 'Will be skipped', context: 'roster' }),
    added: t({ message: 'Will join', context: 'roster' }),
    updated: t({ message: 'Will change', context: 'roster' }),
  },
  done: {
    refused: t({ message: 'Skipped', context: 'roster' }),
    added: t({ message: 'Joined', context: 'roster' }),
    updated: t({ message: 'Changed', context: 'roster' }),
  },
};

const rowLabel = (row: number): string => t({ message: `Row ${row}`, context: 'roster' });

const reasonOf = ({ reason, key, values }: RosterImport['skipped'][number]): string =>
  messageText({ message: reason, key, values });

interface GroupProps<Row> {
  title: string;
  kind: 'refused' | 'added' | 'updated' | 'known';
  rows: Row[];
  noteOf: (row: Row) => ReactNode;
}

function Group<Row extends { row: number; name: string }>(props: GroupProps<Row>): ReactNode {
  const { title, kind, rows, noteOf } = props;
  const [showsAll, setShowsAll] = useState(false);
  if (rows.length === 0) return null;
  const shown = showsAll ? rows : rows.slice(0, FIRST_SHOWN);
  return (
    <div className={clsx('stack', styles.group)} data-kind={kind}>
      <h3 className="caption">
        {title} <span className={styles.count}>{rows.length}</span>
      </h3>
      <ul className={styles.people} aria-label={title}>
        {shown.map((row) => (
          <li key={row.row}>
            {kind === 'refused' ? (
              <span className={styles.row}>{rowLabel(row.row)}</span>
            ) : (
              <Portrait name={row.name} />
            )}
            <span className={styles.words}>
              <bdi>{row.name}</bdi> <small className="muted">{noteOf(row)}</small>
            </span>
          </li>
        ))}
      </ul>
      {rows.length > FIRST_SHOWN && (
        <Button className="quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t`Show fewer` : t`Show all ${{ count: rows.length }}`}
        </Button>
      )}
    </div>
  );
}

function Change({ name, team, before }: RosterImport['updated'][number]): ReactNode {
  const { name: oldName, team: oldTeam } = before;
  return (
    <>
      {name !== oldName && (
        <span>
          <Trans>
            Old name: <bdi>{oldName}</bdi>
          </Trans>
        </span>
      )}
      {team !== oldTeam && (
        <span>
          <Trans>
            New team: <bdi>{team}</bdi>
          </Trans>
        </span>
      )}
      {team !== oldTeam && oldTeam !== null && (
        <span>
          <Trans>
            Old team: <bdi>{oldTeam}</bdi>
          </Trans>
        </span>
      )}
    </>
  );
}

interface ImportRowsProps {
  plan: RosterImport;
  tense: keyof typeof TITLES;
}

/** Every row of a list, by what happens to it. Those that need a look come first. */
export function ImportRows({ plan, tense }: ImportRowsProps): ReactNode {
  const titles = TITLES[tense];
  return (
    <>
      <Group
        title={titles.refused}
        kind="refused"
        rows={plan.skipped.filter(({ cause }) => cause !== 'member')}
        noteOf={reasonOf}
      />
      <Group
        title={titles.added}
        kind="added"
        rows={plan.added}
        noteOf={({ team }) => <bdi>{team}</bdi>}
      />
      <Group
        title={titles.updated}
        kind="updated"
        rows={plan.updated}
        noteOf={(row) => <Change {...row} />}
      />
      <Group
        title={t`Already on the roster`}
        kind="known"
        rows={plan.skipped.filter(({ cause }) => cause === 'member')}
        noteOf={reasonOf}
      />
    </>
  );
}
