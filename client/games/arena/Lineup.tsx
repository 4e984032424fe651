import type { ReactNode } from 'react';
import type { Setup, View } from '../../../shared/games/arena/battle.ts';
import type { LineupProps } from '../game-client.ts';
import { LineupRow } from '../LineupRow.tsx';
import { FighterPicture } from './figures/pictures.tsx';
import { titleOf } from './names.ts';

export function Lineup({ match, seat, side }: LineupProps<unknown, Setup, View>): ReactNode {
  const fighter = match.setup.fighters[seat];
  return (
    <LineupRow side={side} label={titleOf(fighter)}>
      <FighterPicture of={fighter.class} />
    </LineupRow>
  );
}
