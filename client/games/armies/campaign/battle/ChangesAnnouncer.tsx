import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SEATS } from '../../../../../shared/engine/seat.ts';
import type { Changes } from '../../../../../shared/games/armies/campaign/changes.ts';
import { nameIn } from '../../../../ui/player-name.ts';
import { listItems } from '../../item-name.ts';
import type { CampaignMatch } from './snapshot.ts';

function describeChanges(player: string, { bought, fromWagon, toWagon, isSame }: Changes): string {
  const sentences = [
    bought.length > 0 && t`${player} bought: ${{ items: listItems(bought) }}.`,
    fromWagon.length > 0 && t`${player} took from the wagon: ${{ items: listItems(fromWagon) }}.`,
    toWagon.length > 0 && t`${player} left in the wagon: ${{ items: listItems(toWagon) }}.`,
  ].filter(Boolean);
  if (sentences.length > 0) return sentences.join(' ');
  return isSame ? t`${player} fields the same army.` : t`${player} rearranged the army.`;
}

/** Reads out each battle's changes. It must outlast the turns, since a new live region is silent. */
export function ChangesAnnouncer({ match }: { match: CampaignMatch }): ReactNode {
  const { battle, changes, market } = match.view;
  const sides = SEATS.map((side) => describeChanges(nameIn(match, side), changes[side]));
  return (
    <p className="unseen" aria-live="polite" data-part="changes-announcer">
      {battle > 1 && !market && [t`Battle ${battle}.`, ...sides].join(' ')}
    </p>
  );
}
