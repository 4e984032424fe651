import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Glyph } from '../../../ui/Icon.tsx';
import { shownName } from '../../../ui/player-name.ts';
import { findNames } from '../check-in/find-names.ts';
import { useShortList } from '../table/use-short-list.tsx';
import { Portrait } from './Portrait.tsx';
import styles from './NameList.module.css';

const SEARCH_FROM = 9;
const FIRST_SHOWN = 24;

interface NameListProps<Person> {
  label: string;
  people: Person[];
  idOf: (person: Person) => string;
  /** Shown below the name, and searched too. */
  noteOf: (person: Person) => string | null;
  /** Makes the buttons toggles. */
  isChosen?: (person: Person) => boolean;
  onPick: (person: Person) => void;
}

/** A button for each person, and a search field when there are many. */
export function NameList<Person extends { name: string }>(props: NameListProps<Person>): ReactNode {
  const { label, people, idOf, noteOf, isChosen, onPick } = props;
  const [search, setSearch] = useState('');
  const searched = people.map((person) => ({
    person,
    name: `${shownName(person)} ${noteOf(person) ?? ''}`,
  }));
  const found = findNames(searched, search).map(({ person }) => person);
  const { shown, toggle } = useShortList(
    found,
    FIRST_SHOWN,
    t`Show all ${{ count: found.length }}`,
  );
  return (
    <div className="stack">
      {(people.length >= SEARCH_FROM || search) && (
        <input
          className="input"
          type="search"
          dir="auto"
          aria-label={t`Search: ${{ list: label }}`}
          placeholder={t`Search`}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      {found.length === 0 && (
        <p className="muted" role="status">
          {t`Nobody matches that.`}
        </p>
      )}
      <ul className={styles.list} aria-label={label}>
        {shown.map((person) => (
          <li key={idOf(person)}>
            <Button
              className={styles.person}
              aria-pressed={isChosen?.(person)}
              onClick={() => onPick(person)}
            >
              <Portrait name={person.name} />
              <span className={styles.words}>
                <bdi>{shownName(person)}</bdi> <small className="muted">{noteOf(person)}</small>
              </span>
              {isChosen?.(person) && <Glyph name="check" />}
            </Button>
          </li>
        ))}
      </ul>
      {toggle}
    </div>
  );
}
