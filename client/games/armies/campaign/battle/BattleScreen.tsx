import type { ReactNode } from 'react';
import type { CampaignBoardProps } from '../props.ts';

export function BattleScreen({ match, children }: CampaignBoardProps): ReactNode {
  return (
    <section aria-label="Battlefield">
      Battle {match.view.battle}
      {children}
    </section>
  );
}
