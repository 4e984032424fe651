import type { Rules } from '../../../../shared/games/armies/campaign/rules.ts';
import { describeItems } from '../describe-rules.ts';

export function describeRules(rules: Rules): string {
  const { wins, turnSeconds, startGold, income } = rules;
  return [
    wins === 1 ? 'The first win decides.' : `First to ${wins} wins.`,
    `${startGold} gold to start, then ${income} a battle.`,
    `${turnSeconds}\u00a0s a turn.`,
    ...describeItems(rules),
  ].join(' ');
}
