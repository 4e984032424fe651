import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import swords from 'game-icon:crossed-swords';
import { useState, type ReactNode } from 'react';
import type { Pairing } from '../../../../shared/protocol/tournament.ts';
import { Empty } from '../../../ui/Empty.tsx';
import { idleSentence } from '../continuous-text.ts';
import { byImportance } from '../show/importance.ts';
import { Pager } from './Pager.tsx';
import { PairingCard, type PairingsProps } from './PairingCard.tsx';
import styles from './Rounds.module.css';

const PAGE_SIZE = 12;

interface PagesProps extends PairingsProps {
  title: string;
  labels: [string, string];
  pairings: Pairing[];
  emptyText: string;
}

function Pages({ title, labels, pairings, emptyText, ...props }: PagesProps): ReactNode {
  const [chosen, setChosen] = useState(0);
  const last = Math.max(0, Math.ceil(pairings.length / PAGE_SIZE) - 1);
  const page = Math.min(chosen, last);
  return (
    <section className="stack" aria-label={title}>
      <Pager title={title} labels={labels} page={page} last={last} onPageChange={setChosen} />
      {pairings.length === 0 ? (
        <Empty icon={swords} text={emptyText} />
      ) : (
        <ol className={styles.pairings}>
          {pairings.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((pairing) => (
            <li key={pairing.id}>
              <PairingCard {...props} pairing={pairing} />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

/** The matches of a continuous event, which has no rounds. */
export function Matches(props: PairingsProps): ReactNode {
  const { tournament } = props;
  const main = tournament.pairings.filter(({ bracket }) => bracket === 'main');
  const playing = main.filter(({ status }) => status === 'playing');
  const decided = main.filter(({ status }) => status !== 'playing' && status !== 'pending');
  const isOver = tournament.timeUp || tournament.phase === 'finished';
  return (
    <div className={clsx('stack', styles.matches)}>
      {(!isOver || playing.length > 0) && (
        <Pages
          {...props}
          title={t({
            message: 'In play',
            comment: 'The heading of the matches that are being played.',
          })}
          labels={[t`Previous matches in play`, t`More matches in play`]}
          pairings={byImportance(tournament, playing)}
          emptyText={idleSentence(tournament)}
        />
      )}
      <Pages
        {...props}
        title={isOver ? t`Results` : t`Latest results`}
        labels={[t`Newer results`, t`Older results`]}
        pairings={decided.toReversed()}
        emptyText={isOver && playing.length === 0 ? t`No match was decided.` : t`No result yet.`}
      />
    </div>
  );
}
