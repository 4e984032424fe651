import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { BySeat } from '../../../../shared/engine/seat.ts';
import styles from './Reveal.module.css';

/** The players' names, large, while their armies march in. */
export function Reveal({
  names,
  className,
}: {
  names: BySeat<string>;
  className?: string;
}): ReactNode {
  return (
    <p className={clsx(styles.reveal, className)} data-part="reveal" aria-hidden="true">
      <bdi className="clip" data-side="0">
        {names[0]}
      </bdi>
      <span>{t`vs`}</span>
      <bdi className="clip" data-side="1">
        {names[1]}
      </bdi>
    </p>
  );
}
