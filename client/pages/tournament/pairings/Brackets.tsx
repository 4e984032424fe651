import { useState, type ReactNode } from 'react';
import { useSize } from '../../../ui/use-size.ts';
import { Bracket } from './Bracket.tsx';
import { currentColumn, treesOf, type Tree } from './columns.ts';
import { Pager } from './Pager.tsx';
import type { PairingsProps } from './PairingCard.tsx';

const COLUMN_WIDTH = 165;

/** Shows as many rounds as fit, starting at the current one until the user changes the page. */
function PagedTree({
  tree: { name, columns },
  ...props
}: PairingsProps & { tree: Tree }): ReactNode {
  const [ref, size] = useSize();
  const [chosen, setChosen] = useState<number>();
  const count = Math.max(2, Math.floor((size?.width ?? 0) / COLUMN_WIDTH));
  const last = Math.max(0, columns.length - count);
  const first = Math.min(last, chosen ?? currentColumn(columns));
  return (
    <section ref={ref} className="stack" aria-label={name}>
      <Pager title={name} page={first} last={last} onPageChange={setChosen} />
      <Bracket {...props} columns={columns.slice(first, first + count)} />
    </section>
  );
}

export function Brackets(props: PairingsProps): ReactNode {
  return treesOf(props.tournament).map((tree) => (
    <PagedTree key={tree.columns[0]?.id} {...props} tree={tree} />
  ));
}
