import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import type { RosterImport } from '../../../../shared/protocol/season.ts';
import { Button } from '../../../ui/Button.tsx';
import { Portrait } from '../organiser/Portrait.tsx';
import styles from './RosterImport.module.css';

const FIRST_SHOWN = 12;

const TITLES = {
  planned: { refused: 'Will be skipped', added: 'Will join', updated: 'Will change' },
  done: { refused: 'Skipped', added: 'Joined', updated: 'Changed' },
};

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
              <span className={styles.row}>Row {row.row}</span>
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
          {showsAll ? 'Show fewer' : `Show all ${rows.length}`}
        </Button>
      )}
    </div>
  );
}

function Change({ name, team, before }: RosterImport['updated'][number]): ReactNode {
  return (
    <>
      {name !== before.name && (
        <span>
          Old name: <bdi>{before.name}</bdi>
        </span>
      )}
      {team !== before.team && (
        <span>
          New team: <bdi>{team}</bdi>
        </span>
      )}
      {team !== before.team && before.team !== null && (
        <span>
          Old team: <bdi>{before.team}</bdi>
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
        noteOf={({ reason }) => reason}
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
        title="Already on the roster"
        kind="known"
        rows={plan.skipped.filter(({ cause }) => cause === 'member')}
        noteOf={({ reason }) => reason}
      />
    </>
  );
}
