import type { ReactNode } from 'react';
import type { Setup, View } from '../../../shared/games/impostor/view.ts';
import type { LineupProps } from '../game-client.ts';
import { LineupRow } from '../LineupRow.tsx';
import { Portrait } from './field/Figure.tsx';

export function Lineup({ match, seat, side }: LineupProps<unknown, Setup, View>): ReactNode {
  const { crew, impostor } = match.setup.teams[seat];
  return (
    <LineupRow side={side} label={crew.map(({ role }) => role).join(', ')}>
      {[impostor, ...crew].map((character, index) => (
        <Portrait key={index} character={character} />
      ))}
    </LineupRow>
  );
}
