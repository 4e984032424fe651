import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Glyph } from '../../../ui/Icon.tsx';
import styles from './Pager.module.css';

interface PagerProps {
  title: string;
  /** Of the buttons that go back and forward. */
  labels?: [string, string];
  /** From 0 to `last`. */
  page: number;
  last: number;
  onPageChange: (page: number) => void;
}

/** A heading, with buttons for earlier and later pages. */
export function Pager(props: PagerProps): ReactNode {
  const { title, labels = [t`Earlier round`, t`Later round`], page, last, onPageChange } = props;
  const arrow = (label: string, glyph: 'left' | 'right', to: number): ReactNode => (
    <Button
      className="square"
      aria-label={label}
      aria-disabled={to < 0 || to > last}
      onClick={() => onPageChange(Math.max(0, Math.min(last, to)))}
    >
      <Glyph name={glyph} />
    </Button>
  );
  return (
    <div className={styles.pager}>
      <h2>{title}</h2>
      {last > 0 && arrow(labels[0], 'left', page - 1)}
      {last > 0 && arrow(labels[1], 'right', page + 1)}
    </div>
  );
}
