import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Glyph } from '../../../ui/Icon.tsx';
import { Portrait } from './Portrait.tsx';
import styles from './NameList.module.css';

const SEARCH_FROM = 9;
const FIRST_SHOWN = 24;

/** So that "zoe" finds "Zoë". */
const plain = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();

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
  const [showsAll, setShowsAll] = useState(false);
  const words = plain(search).split(/\s+/);
  const found = people.filter((person) => {
    const text = plain(`${person.name} ${noteOf(person) ?? ''}`);
    return words.every((word) => text.includes(word));
  });
  const shown = showsAll ? found : found.slice(0, FIRST_SHOWN);
  return (
    <div className="stack">
      {(people.length >= SEARCH_FROM || search) && (
        <input
          className="input"
          type="search"
          dir="auto"
          aria-label={`Search: ${label}`}
          placeholder="Search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      {found.length === 0 && (
        <p className="muted" role="status">
          Nobody matches that.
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
                <bdi>{person.name}</bdi> <small className="muted clip">{noteOf(person)}</small>
              </span>
              {isChosen?.(person) && <Glyph name="check" />}
            </Button>
          </li>
        ))}
      </ul>
      {shown.length < found.length && (
        <Button onClick={() => setShowsAll(true)}>Show all {found.length}</Button>
      )}
    </div>
  );
}
