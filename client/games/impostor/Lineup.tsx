import type { ReactNode } from 'react';
import type { Setup, View } from '../../../shared/games/impostor/view.ts';
import type { LineupProps } from '../game-client.ts';
import { LineupRow } from '../LineupRow.tsx';
import { Portrait } from './field/Figure.tsx';
import { rolesText } from './names.ts';

export function Lineup({ match, seat, side }: LineupProps<unknown, Setup, View>): ReactNode {
  const { crew, impostor } = match.setup.teams[seat];
  return (
    <LineupRow side={side} label={rolesText(crew)}>
      {[impostor, ...crew].map((character, index) => (
        <Portrait key={index} character={character} />
      ))}
    </LineupRow>
  );
}
