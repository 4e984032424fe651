import { t } from '@lingui/core/macro';
import { useEffect, useState, type ReactNode } from 'react';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { Button } from '../../../ui/Button.tsx';
import { useSteadyList } from './use-steady-list.ts';
import styles from './PairingList.module.css';

const ARRIVAL_MS = 500;

/** A tap just after a pairing took this place was meant for the one before it, and is dropped. */
function Place({ players, children }: { players: string; children: ReactNode }): ReactNode {
  const [settled, setSettled] = useState(players);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(players), ARRIVAL_MS);
    return () => clearTimeout(timer);
  }, [players]);
  return <li className={settled === players ? undefined : styles.arriving}>{children}</li>;
}

interface PairingListProps {
  tournament: Tournament;
  candidates: Pairing[];
  label: string;
  /** How many to show before "More matches" is pressed. */
  size: number;
  empty: ReactNode;
  children: (pairing: Pairing) => ReactNode;
}

/** A few pairings to tap, most important first, that stay in place under a finger. */
export function PairingList(props: PairingListProps): ReactNode {
  const { tournament, candidates, label, size, empty, children } = props;
  const { shown, hiddenCount, showMore, keepStill } = useSteadyList(tournament, candidates, size);
  if (shown.length === 0) return empty;
  return (
    <>
      <ol
        className={styles.list}
        aria-label={label}
        onPointerDown={keepStill}
        onKeyDown={keepStill}
      >
        {shown.map((pairing, place) => (
          <Place key={place} players={pairing.sides.join()}>
            {children(pairing)}
          </Place>
        ))}
      </ol>
      {hiddenCount > 0 && (
        <Button className={styles.more} onClick={showMore}>
          {t`More matches (${hiddenCount})`}
        </Button>
      )}
    </>
  );
}
