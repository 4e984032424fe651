import type { Rules } from '../../../../shared/games/armies/campaign/rules.ts';
import { describeItems } from '../describe-rules.ts';

export function describeRules(rules: Rules): string {
  const { wins, turnSeconds, startGold, income } = rules;
  return [
    wins === 1 ? 'The first win decides.' : `First to ${wins} wins.`,
    `You open with ${startGold} gold, and get ${income} after each battle.`,
    `A timed turn lasts ${turnSeconds} s.`,
    ...describeItems(rules),
  ].join(' ');
}
