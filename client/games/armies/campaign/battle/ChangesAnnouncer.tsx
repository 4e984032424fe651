import type { ReactNode } from 'react';
import { SEATS } from '../../../../../shared/engine/seat.ts';
import type { Changes } from '../../../../../shared/games/armies/campaign/changes.ts';
import { nameIn } from '../../../../ui/player-name.ts';
import type { CampaignMatch } from './snapshot.ts';

function describeChanges(name: string, { bought, fromWagon, toWagon, isSame }: Changes): string {
  const sentences = [
    bought.length > 0 && `${name} bought: ${bought.join(', ')}.`,
    fromWagon.length > 0 && `${name} took from the wagon: ${fromWagon.join(', ')}.`,
    toWagon.length > 0 && `${name} left in the wagon: ${toWagon.join(', ')}.`,
  ].filter(Boolean);
  if (sentences.length > 0) return sentences.join(' ');
  return isSame ? `${name} fields the same army.` : `${name} rearranged the army.`;
}

/** Reads out each battle's changes. It must outlast the turns, since a new live region is silent. */
export function ChangesAnnouncer({ match }: { match: CampaignMatch }): ReactNode {
  const { battle, changes, market } = match.view;
  const sides = SEATS.map((side) => describeChanges(nameIn(match, side), changes[side]));
  return (
    <p className="unseen" aria-live="polite" data-part="changes-announcer">
      {battle > 1 && !market && `Battle ${battle}. ${sides.join(' ')}`}
    </p>
  );
}
