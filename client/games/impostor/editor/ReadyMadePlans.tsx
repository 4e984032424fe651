import '../../../ui/chip.css';
import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import dice from 'game-icon:perspective-dice-six-faces-random';
import type { ReactNode } from 'react';
import {
  charactersOf,
  withLooks,
  type Plan,
  type Tactics,
} from '../../../../shared/games/impostor/plan.ts';
import type { Rules } from '../../../../shared/games/impostor/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { hasTactics, randomPlan, readyMade } from './drafts.ts';
import styles from './ReadyMadePlans.module.css';

interface ReadyMadePlansProps {
  plan: Plan;
  rules: Rules;
  onChange: (plan: Plan) => void;
}

/** Ready-made roles and routes. The player's names, colours and hats stay. */
export function ReadyMadePlans({ plan, rules, onChange }: ReadyMadePlansProps): ReactNode {
  const adopt = (tactics: Tactics): void => onChange(withLooks(tactics, charactersOf(plan)));
  return (
    <div className={clsx('row', styles.plans)} role="group" aria-label={t`Ready-made plans`}>
      {readyMade(rules).map(({ title, tactics }) => (
        <Button
          key={title}
          className="chip"
          aria-pressed={hasTactics(plan, tactics)}
          onClick={() => adopt(tactics)}
        >
          {title}
        </Button>
      ))}
      <Button className="chip" onClick={() => adopt(randomPlan(rules))}>
        <Icon outline={dice} /> {t({ message: 'Random', context: 'plan' })}
      </Button>
    </div>
  );
}
