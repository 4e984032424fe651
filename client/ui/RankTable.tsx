import './table.css';
import { t } from '@lingui/core/macro';
import type { AriaAttributes, ReactNode } from 'react';
import { Link } from 'wouter';

interface RankTableProps extends AriaAttributes {
  /** The headings of the columns after the rank and the player. */
  headings: ReactNode;
  /** A `RankRow` for each player. */
  children: ReactNode;
}

export function RankTable({ headings, children, ...aria }: RankTableProps): ReactNode {
  return (
    <table className="table" {...aria}>
      <thead className="caption">
        <tr>
          <th scope="col">{t`Rank`}</th>
          <th scope="col" className="who">
            {t`Player`}
          </th>
          {headings}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

interface RankRowProps {
  rank: number;
  name: string;
  href: string;
  title?: string;
  isOwn: boolean;
  /** The cells after the rank and the player. */
  children: ReactNode;
}

export function RankRow({ rank, name, href, title, isOwn, children }: RankRowProps): ReactNode {
  return (
    <tr aria-current={isOwn}>
      <td>
        <span className="rank" data-rank={rank}>
          {rank}
        </span>
      </td>
      <th scope="row" className="who">
        <Link href={href} title={title}>
          <bdi>{name}</bdi>
        </Link>
      </th>
      {children}
    </tr>
  );
}
