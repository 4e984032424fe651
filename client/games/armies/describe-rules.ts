import { ITEMS } from '../../../shared/games/armies/items.ts';
import type { Rules } from '../../../shared/games/armies/rules.ts';

export const hasOwnTable = ({ items }: Rules): boolean =>
  JSON.stringify(items) !== JSON.stringify(ITEMS);

/** A sentence for the bans and one for a custom table, where the rules have them. */
export const describeItems = ({ items, bans = [] }: Rules): string[] => [
  ...(bans.length > 0 ? [`Banned: ${bans.join(', ')}.`] : []),
  ...(hasOwnTable({ items }) ? ['Custom item table.'] : []),
];

export function describeRules(rules: Rules): string {
  const { budget = null, maxCopies = null } = rules;
  const limits = [
    budget !== null && `An army costs at most ${budget}.`,
    maxCopies !== null && `At most ${maxCopies} of each item.`,
    ...describeItems(rules),
  ];
  return limits.filter(Boolean).join(' ') || 'Any items, at no cost.';
}
