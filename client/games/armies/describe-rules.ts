import { t } from '@lingui/core/macro';
import { ITEMS } from '../../../shared/games/armies/items.ts';
import type { Rules } from '../../../shared/games/armies/rules.ts';
import { listItems } from './item-name.ts';

export const hasOwnTable = ({ items }: Rules): boolean =>
  JSON.stringify(items) !== JSON.stringify(ITEMS);

/** A sentence for the bans and one for a custom table, where the rules have them. */
export const describeItems = ({ items, bans = [] }: Rules): string[] => [
  ...(bans.length > 0 ? [t`Banned: ${{ items: listItems(bans) }}.`] : []),
  ...(hasOwnTable({ items }) ? [t`Custom item table.`] : []),
];

export function describeRules(rules: Rules): string {
  const { budget = null, maxCopies = null } = rules;
  const limits = [
    budget !== null && t`An army costs at most ${budget}.`,
    maxCopies !== null && t`At most ${maxCopies} of each item.`,
    ...describeItems(rules),
  ];
  return limits.filter(Boolean).join(' ') || t`Any items, at no cost.`;
}
