import { t } from '@lingui/core/macro';
import type { Rules } from '../../../../shared/games/armies/campaign/rules.ts';
import { describeItems } from '../describe-rules.ts';

export function describeRules(rules: Rules): string {
  const { wins, turnSeconds, startGold, income } = rules;
  return [
    wins === 1 ? t`The first win decides.` : t`First to ${wins} wins.`,
    t`${startGold} gold to start, then ${income} a battle.`,
    t`${turnSeconds}\u00a0s a turn.`,
    ...describeItems(rules),
  ].join(' ');
}
