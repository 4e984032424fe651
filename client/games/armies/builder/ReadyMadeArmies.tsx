import { t } from '@lingui/core/macro';
import dice from 'game-icon:perspective-dice-six';
import { useMemo, type ReactNode } from 'react';
import type { Army } from '../../../../shared/games/armies/army.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { isSameArmy } from './draft.ts';
import { randomArmy, readyMadeArmies } from './ready-made.ts';
import styles from './ReadyMadeArmies.module.css';

interface ReadyMadeArmiesProps {
  /** The army in the builder. */
  army: Army;
  rules: Rules;
  onUse: (army: Army) => void;
}

export function ReadyMadeArmies({ army, rules, onUse }: ReadyMadeArmiesProps): ReactNode {
  const offered = useMemo(() => readyMadeArmies(rules), [rules]);
  return (
    <div className={styles.armies} role="group" aria-label={t`Ready-made armies`}>
      {offered.map(({ title, army: readyMade }) => (
        <Button
          key={title}
          aria-pressed={isSameArmy(readyMade, army)}
          onClick={() => onUse(readyMade)}
        >
          {title}
        </Button>
      ))}
      <Button onClick={() => onUse(randomArmy(rules))}>
        <Icon outline={dice} /> {t`Random`}
      </Button>
    </div>
  );
}
