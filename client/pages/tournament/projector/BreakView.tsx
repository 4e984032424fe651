import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { Bracket } from '../pairings/Bracket.tsx';
import {
  currentColumn,
  splitByHeight,
  treesOf,
  type Column,
  type Tree,
} from '../pairings/columns.ts';
import { Standings } from '../Standings.tsx';
import { takesEntries } from '../progress.ts';
import { Footnote } from './Footnote.tsx';
import { JoinCode } from './JoinCode.tsx';
import { inPages, useAutoPaging } from './use-auto-paging.ts';
import styles from './BreakView.module.css';

/** The most that stays readable from the back of a room. */
const ROWS = 8;
const COLUMNS_ALONE = 5;
const COLUMNS_SIDE_BY_SIDE = 3;

/** Up to `width` rounds, starting at the one just played, or earlier if those fit too. */
function visibleColumns({ columns }: Tree, width: number): Column[] {
  const fits = columns.findIndex(({ slots }) => slots.length <= ROWS);
  const first = Math.min(
    Math.max(0, currentColumn(columns) - 1),
    Math.max(fits, columns.length - width),
  );
  return columns.slice(first, first + width);
}

function BracketsView({ tournament, trees }: { tournament: Tournament; trees: Tree[] }): ReactNode {
  const cut = (width: number): Column[][] =>
    trees.flatMap((tree) => splitByHeight(visibleColumns(tree, width), ROWS));
  const parts = cut(COLUMNS_ALONE).length === 1 ? cut(COLUMNS_ALONE) : cut(COLUMNS_SIDE_BY_SIDE);
  const { shown, pageLabel } = useAutoPaging(parts, 2);
  return (
    <section className={styles.view} aria-label="Bracket">
      <div className={styles.sideBySide}>
        {shown.map((columns, index) => (
          <Bracket key={index} tournament={tournament} columns={columns} />
        ))}
      </div>
      <Footnote text={pageLabel} />
    </section>
  );
}

function StandingsView({ tournament }: { tournament: Tournament }): ReactNode {
  const { shown, pageLabel } = useAutoPaging(inPages(tournament.standings, ROWS), 2);
  return (
    <section className={styles.view} aria-label="Table">
      <div className={styles.sideBySide}>
        {shown.map((rows, index) => (
          <div key={index} className="panel">
            <Standings tournament={tournament} rows={rows} />
          </div>
        ))}
        {shown.length === 1 && takesEntries(tournament) && (
          <JoinCode tournament={tournament} title="Late? Scan to join" size="medium" />
        )}
      </div>
      <Footnote text={pageLabel} />
    </section>
  );
}

/** Shows the bracket or the standings during a break. */
export function BreakView({ tournament }: { tournament: Tournament }): ReactNode {
  const trees = treesOf(tournament);
  return trees.length > 0 ? (
    <BracketsView tournament={tournament} trees={trees} />
  ) : (
    <StandingsView tournament={tournament} />
  );
}
